#pragma once

#include "core/name.hpp"
#include "core/small_list.hpp"
#include "core/vec2.hpp"

// Things that move and burst in whole pixels and whole ticks.

namespace flakfall {

struct Stepping {
    SmallList<int, 8> steps{1};
    bool paced = false;
    int longest = 255;
    Name bursts_into{};
    Name mark{};
    Vec2 target{};
    Vec2 stride{0, 1};
    bool has_target = false;
    int turret = 1; ///< The number of the one that fired it.
};

struct Prober {
    int reach = 0;
    int diagonal = 0;
    int mark_size = 0;
    int climbs_from = 1;
    Vec2 near_margin{};
    Vec2 far_margin{};
};

struct Flier {
    int every = 1;
    bool leftward = false;
    int waited = 0;
    int covered = 0; ///< Since it entered or last fired.
};

struct Pulse {
    SmallList<int, 64> radii{};
    int every = 1;
    int damage = 1;
    float harmless_below = 100'000;
    bool from_shot = false;
    int ticks = 0;
    int reach = 0;
};

/// A table's value for a wave or a turret, counted from 1. The last serves for all that follow.
template <typename Item, std::size_t Capacity>
Item entry_for(const SmallList<Item, Capacity>& table, int number) {
    const auto place = std::min(static_cast<std::size_t>(std::max(number, 1)), table.size());
    return table.empty() ? Item{} : table[place - 1];
}

} // namespace flakfall
