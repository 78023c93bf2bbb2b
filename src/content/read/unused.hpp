#pragma once

#include "content/read/reader.hpp"

namespace flakfall {

/// Reports what a mod defines in a top-level table and nothing uses. A misspelt name makes such a
/// definition, and would otherwise change nothing in silence. It is only a warning in a file, which
/// may hold parts for other mods, and an error in `--set`. Call it once all has been read.
void report_unused_definitions(Reader& reader, std::string_view table);

} // namespace flakfall
