#pragma once

#include "platform/input/rumble.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall::app {

/// Decides when the pads rumble: with the field's shake, and hardest for the player's own losses.
class Rumbler {
public:
    /// The rumble to start now, if any; none while a stronger one lasts. `jolt` is the screen shake
    /// since the last call, where 1 gives the strongest rumble.
    std::optional<platform::Rumble> update(const World& world, float jolt, double seconds);

private:
    std::optional<std::int64_t> damage_;
    int sites_ = 0;
    platform::Rumble lasting_;
};

} // namespace flakfall::app
