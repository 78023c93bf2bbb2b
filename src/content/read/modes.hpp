#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

std::vector<ModeRules> read_modes(Reader& reader);
std::vector<Formation> read_formations(Reader& reader);

} // namespace flakfall
