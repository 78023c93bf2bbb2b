#pragma once

#include <cstddef>

namespace flakfall {

// heap.cpp replaces `operator new` in the programs that link it.

std::size_t allocations_so_far();
/// The number of allocations that have not been freed.
std::size_t allocations_alive();

} // namespace flakfall
