#pragma once

#include "core/random.hpp"
#include "sim/siege/attack.hpp"
#include "sim/siege/waves.hpp"

#include <optional>
#include <vector>

namespace flakfall {

/// A threat that the wave has yet to send. Its random draws are made when the wave begins.
struct Launch {
    int tick = 0;
    Name prefab{};
    TargetKind aims_at = TargetKind::any;
    float target_roll = 0;
    Anchor from = Anchor::target;
    float offset = 0;
    Random random{};
    bool introduces = false;
    std::optional<Vec2> start{}; ///< Set only for a mission's sortie, whose course is fixed.
    float lands_at = 0;
    Entry entry = Entry::any; ///< A sortie's way in.
    Name elite{};             ///< The status that the threat starts with.
};

/// On the director: what the wave has yet to send, the next one last.
struct LaunchQueue {
    std::vector<Launch> launches;
    Name boss{};
    bool boss_has_fallen = false;
    int calls = 0; ///< How often the boss has called for more threats.
};

/// Sends one of a wave's threats into the field.
void launch(World& world, const Waves& waves, const Launch& order);

} // namespace flakfall
