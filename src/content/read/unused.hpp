#pragma once

#include "content/read/reader.hpp"

namespace flakfall {

/// Reports what a mod defines in a top-level table and nothing uses. A misspelt name makes such a
/// definition, and would otherwise change nothing in silence. Call it once all has been read.
void report_unused_definitions(Reader& reader, std::string_view table);

} // namespace flakfall
