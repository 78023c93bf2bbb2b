#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Reads the `battery` and `alert` tables.
void read_batteries(Reader& reader, Rules& rules);

} // namespace flakfall
