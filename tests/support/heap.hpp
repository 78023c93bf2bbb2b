#pragma once

#include <cstddef>

namespace flakfall {

// heap.cpp replaces `operator new` in the programs that link it.

std::size_t allocations_so_far();
/// Those that have not been freed.
std::size_t allocations_alive();

} // namespace flakfall
