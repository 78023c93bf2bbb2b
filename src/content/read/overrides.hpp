#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/overrides.hpp"

namespace flakfall {

/// The `set` and `percent` tables within a mode, a wave or the like. Every `set` comes first.
Overrides read_overrides(Reader& reader, const Node& owner);

} // namespace flakfall
