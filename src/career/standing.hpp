#pragma once

#include "app/app_context.hpp"
#include "ui/exhibit.hpp"

namespace flakfall {

/// What the player's records come to under the goals that are loaded now. It is worked out when
/// asked, so what was done before a goal existed counts toward it.
class Standing {
public:
    explicit Standing(const AppContext& app) : app_(app) {}

    const CareerRecord& record() const { return app_.records.career.record(); }

    Completion progress_of(const Milestone& goal) const;
    bool has_reached(const Milestone& goal) const;
    /// The record, with every goal that is reached written into it.
    CareerRecord with_goals() const;

    // These give the first goal that would unlock it, and null if it is open.
    const Milestone* lock_on_battery(Name battery) const;
    const Milestone* lock_on_card(Name card) const;
    std::vector<Name> locked_cards() const;

    /// The top of the ladder.
    int last_alert() const;
    /// Below 0 before the first win.
    int highest_won(Name battery) const;
    /// The level above that one.
    int next_to_win(Name battery) const;
    int highest_open(Name battery) const;

private:
    std::int64_t count_over_career(Feat feat) const;
    template <typename Rewards>
    const Milestone* lock_on(Name name, Rewards Milestone::*rewards) const;

    const AppContext& app_;
};

} // namespace flakfall
