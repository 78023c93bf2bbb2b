#pragma once

#include "core/name.hpp"
#include "text/plural.hpp"

#include <map>
#include <string>

namespace flakfall::text {

/// A `[language.CODE]` table. The default one is English.
struct Language {
    std::string code = "en";
    std::string title = "English";
    std::map<Name, std::string> phrases{}; ///< Each translation, by its phrase's key.
    /// The translations that depend on `{count}`, by their phrase's key.
    std::map<Name, std::map<Plural, std::string>> plurals{};
    std::string thousands_separator = ",";
    std::string decimal_separator = ".";
};

/// A language without translations, with the separators that are usual for `code`.
Language blank_language(std::string_view code);

/// Whether `code` is one of `codes`, or a regional variant of one, as "pt_BR" is of "pt". `codes`
/// are in lower case, with spaces between them.
bool is_code_among(std::string_view code, std::string_view codes);

} // namespace flakfall::text
