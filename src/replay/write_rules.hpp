#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

#include <string>

namespace flakfall {

/// The rules that one game can read, as TOML: every default filled in, `extends` resolved, and no
/// image, colour or sound.
std::string write_rules(const Rules& rules, const Setup& setup);

} // namespace flakfall
