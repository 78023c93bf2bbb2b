#pragma once

#include <compare>
#include <cstdint>

namespace flakfall {

/// A handle. Slots are reused, and the generation tells their occupants apart.
/// The default handle is never alive.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// Their order depends on slots, so it may serve a search and never a result.
    friend constexpr auto operator<=>(Entity, Entity) = default;
};

/// Counts entities in the order of their creation, and is never reused.
using Serial = std::uint64_t;

} // namespace flakfall
