#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// And the alerts.
void read_batteries(Reader& reader, Rules& rules);

} // namespace flakfall
