#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Warns of each mode without `mix_parts` that has a gunner or a dodger which then does not work.
/// It is no error, as such mods have been released. Call it once all has been read.
void warn_of_unmixed_parts(Reader& reader, const Rules& rules);

} // namespace flakfall
