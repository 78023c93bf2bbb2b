#pragma once

#include "core/random.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Each kind of draw has a stream of its own in each wave, so that none disturbs another.
enum class DrawStream { attack, offers, outline, elites, first_reroll, first_call = 1'000'000 };

inline Random stream_of(const World& world, DrawStream kind, int wave, int further = 0) {
    const auto high = static_cast<std::uint64_t>(kind) + static_cast<std::uint64_t>(further);
    return Random{world.setup.seed, (high << 32) + static_cast<std::uint64_t>(wave)};
}

} // namespace flakfall
