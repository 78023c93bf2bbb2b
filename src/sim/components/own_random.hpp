#pragma once

#include "core/random.hpp"

#include <cstdint>

namespace flakfall {

/// An entity's own generator, so that what the player does to one entity cannot shift another's
/// draws.
struct OwnRandom {
    Random random;
    std::uint64_t birth = random.state(); ///< Seeds the generators of its children.
};

} // namespace flakfall
