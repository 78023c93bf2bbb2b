#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

#include <vector>

namespace flakfall {

/// Reads a mode's `waves`, which holds its attack as well as the component. False for any other
/// type.
bool read_waves(Reader& reader, const ComponentType& type, const Node& table, ModeRules& mode);

std::vector<Formation> read_formations(Reader& reader);

} // namespace flakfall
