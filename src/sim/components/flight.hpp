#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Flight {
    float speed = 0;
    Name bursts_into{};
    Name mark{};
    float beyond = 0;
    Vec2 target{};
    bool has_target = false;
};

/// A command: remove the entity, and spawn `into` at `where`.
struct Burst {
    Name into{};
    Vec2 where{};
};

ComponentType flight_component();

} // namespace flakfall
