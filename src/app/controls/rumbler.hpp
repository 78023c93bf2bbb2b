#pragma once

#include "platform/input/rumble.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall::app {

/// Decides when the pads rumble: with the field's shake, and hardest for the player's own losses.
class Rumbler {
public:
    /// `jolt` is the shake since the last call, as a share of the one that rumbles hardest. It
    /// gives nothing while a stronger rumble lasts.
    std::optional<platform::Rumble> update(const World& world, float jolt, double seconds);

private:
    std::optional<std::int64_t> damage_;
    int sites_ = 0;
    platform::Rumble lasting_;
};

} // namespace flakfall::app
