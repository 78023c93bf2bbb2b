#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Reads a component's table that holds more than its fields, and says whether it was such a one.
using ModeTableReader = bool (*)(Reader&, const ComponentType&, const Node&, ModeRules&);

std::vector<ModeRules> read_modes(Reader& reader, ModeTableReader read_own_way);

/// By rank.
std::vector<Difficulty> read_difficulties(Reader& reader);

} // namespace flakfall
