#pragma once

#include "core/color.hpp"
#include "sim/components/health.hpp"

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
    deflected,
    charging,
    phase_began,
    scored,
    upgraded,
    power_up_began,
    power_up_ended,
    introduced,
    wave_began,
    wave_cleared,
    counted_shot,
    counted_city,
    earned_city,
    ending,
    refilled,
    game_lost,
    game_won,
    special, ///< A special was used. `amount` is the player.
    special_ready,
    overheated,
    reacted, ///< A reaction shows an effect, which `subject` names.
    arrived, ///< A round that a turret paid for has gone off.
    rerolled,
    crossed,   ///< A threat has come down past the skyline.
    withstood, ///< A weapon struck an entity that takes no damage.
    touched,   ///< The entity has begun to touch the hitbox of `by.attacker`.
};

/// Why a turret cannot fire, the shortest wait first.
enum class Refusal {
    none,
    reloading,
    too_many_in_flight,
    overheated,
    empty,
    destroyed,
    no_turret,
    cease_fire
};

/// Something that happened this tick, for whatever shows the game.
struct Event {
    EventKind kind = EventKind::spawned;
    Entity entity{}; ///< May be destroyed by the end of the tick.
    Name prefab{};
    Vec2 where{};
    std::int64_t amount = 0; ///< Damage, points or shots left.
    Cause by{};
    Entity barrel{};
    Name subject{}; ///< The card, power-up or effect.
    Refusal refusal = Refusal::none;
};

/// How a line of light is drawn, such as a beam.
struct StreakLook {
    Color color{};
    float width = 2;
    float seconds = 0.2F;
};

/// A line of light that flashed this tick, such as a beam or an arc's jump.
struct Streak {
    Vec2 from;
    Vec2 to;
    StreakLook look;
    bool jagged = false;
};

} // namespace flakfall
