#pragma once

#include "core/random.hpp"

#include <cstdint>

namespace flakfall {

/// An entity's own draws, so that what the player does to one cannot shift another's.
struct OwnRandom {
    Random random;
    std::uint64_t birth = random.state(); ///< Seeds the generators of its children.
};

} // namespace flakfall
