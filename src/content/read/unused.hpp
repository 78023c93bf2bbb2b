#pragma once

#include "content/read/reader.hpp"

namespace flakfall {

/// Reports definitions that a mod adds to a top-level table and nothing uses, as a misspelt name
/// would otherwise silently change nothing. Gives a warning in a file, which may hold parts for
/// other mods, and an error in `--set`. Call after everything has been read.
void report_unused_definitions(Reader& reader, std::string_view table);

} // namespace flakfall
