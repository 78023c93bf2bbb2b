#pragma once

#include <cstdint>

namespace flakfall {

/// How far something that is counted has got, such as a goal.
struct Completion {
    std::int64_t done = 0;
    std::int64_t needed = 1;

    bool is_complete() const { return done >= needed; }
};

} // namespace flakfall
