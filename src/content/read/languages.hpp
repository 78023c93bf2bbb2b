#pragma once

#include "content/read/reader.hpp"
#include "text/language.hpp"

namespace flakfall {

/// The keys of a `[language.CODE]` table, other than `phrases`.
struct LanguageKeys {
    Name title{};
    Name thousands_separator{};
    Name decimal_separator{};
};

template <>
const Fields& fields_of<LanguageKeys>();

/// Reads every `[language.CODE]`, and warns of translations that would show wrongly.
std::vector<std::shared_ptr<const text::Language>> read_languages(Reader& reader);

} // namespace flakfall
