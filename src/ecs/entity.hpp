#pragma once

#include <compare>
#include <cstdint>

namespace flakfall {

/// A handle to an entity. Slots are reused, and the generation tells their occupants apart. The
/// default handle is never alive.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// Handles sort by slot, so use their order for lookups only, never to decide a game's result.
    friend constexpr auto operator<=>(Entity, Entity) = default;
};

/// Counts entities in the order of their creation, and is never reused.
using Serial = std::uint64_t;

} // namespace flakfall
