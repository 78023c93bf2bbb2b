#pragma once

#include "support/loading.hpp"

namespace flakfall {

/// Runs a game until it waits for a card, a place or an attack to be picked.
inline void await_choice(World& world) {
    for (const std::int64_t limit = world.tick + 10'000; !world.is_choosing(); run(world, 1)) {
        REQUIRE(world.tick < limit);
    }
}

inline void send_pick(World& world, Pick pick) {
    step(world, Input{{PlayerInput{.pick = pick}}});
}

} // namespace flakfall
