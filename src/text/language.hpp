#pragma once

#include "core/name.hpp"

#include <map>
#include <string>

namespace flakfall::text {

/// A `[language.CODE]` table. The default one is English.
struct Language {
    std::string code = "en";
    std::string title = "English";
    std::map<Name, std::string> phrases{}; ///< Each translation, by its phrase's key.
};

} // namespace flakfall::text
