#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Flight {
    float speed = 0;
    Name bursts_into{};
    Name mark{};
    float beyond = 0;
    bool until_release = false;
    Vec2 target{};
    bool has_target = false;
    bool is_held = false;    ///< With `until_release`: the trigger has been down since the launch.
    bool flies_free = false; ///< With `until_release`: the trigger no longer matters to this shot.
};

/// A command: remove the entity, and spawn `into` at `where`.
struct Burst {
    Name into{};
    Vec2 where{};
};

ComponentType flight_component();

} // namespace flakfall
