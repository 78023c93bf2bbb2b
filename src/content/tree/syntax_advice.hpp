#pragma once

#include <string>
#include <string_view>

namespace flakfall {

struct Advice {
    std::string what;
    std::string fix;
};

/// Puts the TOML library's complaint about a line into a modder's words, where it can.
Advice explain_syntax_error(std::string_view line, std::string_view complaint);

/// The first line, from 1, with a dotted key deeper than `deepest_key`; 0 if there is none.
int line_with_too_deep_key(std::string_view text);

} // namespace flakfall
