#pragma once

#include "core/small_list.hpp"

#include <algorithm>

namespace flakfall {

/// A value for each wave.
using WaveTable = SmallList<int, 32>;

/// A table's value for a wave or a turret, counted from 1. The last serves for all that follow.
template <typename Item, std::size_t Capacity>
Item entry_for(const SmallList<Item, Capacity>& table, int number) {
    const auto place = std::min(static_cast<std::size_t>(std::max(number, 1)), table.size());
    return table.empty() ? Item{} : table[place - 1];
}

} // namespace flakfall
