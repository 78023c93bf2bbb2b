#pragma once

#include "career/standing.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <functional>

namespace flakfall::app {

// The parts of the battery screen.

/// A battery's picture and title, over its record or the task that unlocks it.
ui::Widget battery_card(const ui::UiContext& ui, const career::Standing& standing,
                        const Battery& battery);

ui::Widget battery_panel(const ui::UiContext& ui, const Battery& battery, std::int64_t best_score);

/// The alert levels, with those in force up to `alert` marked. A click on one calls `choose`.
ui::Widget alert_ladder(const ui::UiContext& ui, const career::Standing& standing,
                        const Battery& battery, int alert, const std::function<void(int)>& choose);

/// The goal that unlocks a battery, with the player's progress.
ui::Widget lock_panel(const ui::UiContext& ui, const career::Standing& standing, const Goal& goal);

} // namespace flakfall::app
