#pragma once

#include "core/utf8.hpp"

#include <string>
#include <string_view>

namespace flakfall {

/// The form in which the names of files and mods are compared: A to Z in lower case, and each
/// accent joined to its letter. macOS stores an accent as a separate mark, and editors do not.
inline std::string name_key(std::string_view name) {
    return lower_case(with_accents_joined(name));
}

} // namespace flakfall
