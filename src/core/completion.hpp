#pragma once

#include <cstdint>

namespace flakfall {

/// Progress toward a target count, such as a goal's.
struct Completion {
    std::int64_t done = 0;
    std::int64_t needed = 1;

    bool is_complete() const { return done >= needed; }
};

} // namespace flakfall
