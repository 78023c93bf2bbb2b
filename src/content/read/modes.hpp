#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Reads a mode's component whose table holds more than its fields. Returns false for an ordinary
/// component.
using ModeTableReader = bool (*)(Reader&, const ComponentType&, const Node&, ModeRules&);

std::vector<ModeRules> read_modes(Reader& reader, ModeTableReader read_own_way);

/// Reads the `difficulty` table, sorted by rank.
std::vector<Difficulty> read_difficulties(Reader& reader);

/// Fills in `with_heirs` from the modes that the list names.
void add_heirs(const Reader& reader, ModeList& modes);

} // namespace flakfall
