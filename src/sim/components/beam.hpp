#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/events.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Beam {
    int damage = 1;
    float range = 0;
    float margin = 0;
    int most = 1;
    Name bursts_into{};
    Side side = Side::player;
    StreakLook streak{};
    Vec2 target{};
    bool has_target = false;
};

ComponentType beam_component();

} // namespace flakfall
