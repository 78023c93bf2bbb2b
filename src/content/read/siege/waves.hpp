#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

#include <vector>

namespace flakfall {

/// Reads a mode's `waves` table, which holds the `Attack` as well as the component. Returns false
/// for any other component type.
bool read_waves(Reader& reader, const ComponentType& type, const Node& table, ModeRules& mode);

std::vector<Formation> read_formations(Reader& reader);

} // namespace flakfall
