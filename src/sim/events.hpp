#pragma once

#include "sim/components/life.hpp"

namespace flakfall {

enum class EventKind {
    spawned,
    fired,
    refused,
    damaged,
    healed,
    died,
    revived,
    landed,
    scored,
    introduced,
    wave_began,
    wave_cleared,
    refilled,
    game_lost,
};

/// Why a turret cannot fire, the shortest wait first.
enum class Refusal { none, reloading, too_many_in_flight, empty, destroyed, no_turret, cease_fire };

/// Something that happened this tick, for whatever shows the game.
struct Event {
    EventKind kind = EventKind::spawned;
    Entity entity{}; ///< It may be gone by the end of the tick.
    Name prefab{};
    Vec2 where{};
    std::int64_t amount = 0; ///< Damage, points or shots left.
    Cause by{};
    Entity barrel{};
    Refusal refusal = Refusal::none;
};

} // namespace flakfall
