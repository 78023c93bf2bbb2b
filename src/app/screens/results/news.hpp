#pragma once

#include "career/standing.hpp"
#include "ui/exhibit.hpp"

namespace flakfall::app {

/// What one game has brought to the career.
struct CareerNews {
    /// Batteries, an alert level, cards, and the goals that unlocked nothing, in that order. The
    /// caption of each says which it is, and the summary what earned it.
    std::vector<ui::Exhibit> exhibits{};
    Name battery{}; ///< The first that was unlocked.
    int alert = 0;  ///< The level that was opened for the game's own battery.
};

/// `before` is from `Standing::with_goals`.
CareerNews news_since(const career::Standing& standing, const storage::CareerRecord& before);

} // namespace flakfall::app
