#pragma once

#include "content/read/reader.hpp"

namespace flakfall {

/// Reports a reaction that nothing sets off, or that does nothing.
void check_reaction(Reader& reader, const Node& table);

} // namespace flakfall
