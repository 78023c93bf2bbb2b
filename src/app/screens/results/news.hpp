#pragma once

#include "career/standing.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

/// What one game has brought to the career.
struct CareerNews {
    /// New batteries, a new alert level, new cards, and goals that unlocked nothing, in that order.
    /// Each caption names the kind, and a reward's summary names the goal that earned it.
    std::vector<ui::Exhibit> exhibits{};
    Name battery{}; ///< The first battery that was unlocked.
    int alert = 0;  ///< The alert level newly opened for the battery played, or 0.
};

/// What has been reached and unlocked since `before`, an earlier result of `Standing::with_goals`.
CareerNews news_since(const career::Standing& standing, const storage::CareerRecord& before);

} // namespace flakfall::app
