#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Reads the `mission_set`, `mission` and `twist` tables. The modes must have been read.
void read_missions(Reader& reader, Rules& rules);

} // namespace flakfall
