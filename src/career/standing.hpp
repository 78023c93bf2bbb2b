#pragma once

#include "content/content.hpp"
#include "core/completion.hpp"
#include "storage/records.hpp"

namespace flakfall::career {

/// What the player's records come to under the goals that are loaded now. It is worked out when
/// asked, so what was done before a goal existed counts toward it.
class Standing {
public:
    /// With `unlock_everything`, no battery, card or alert level is locked.
    Standing(const Content& content, const storage::Records& records,
             bool unlock_everything = false)
        : content_(content), records_(records), unlock_everything_(unlock_everything) {}

    const Content& content() const { return content_; }
    const Rules& rules() const { return *content_.rules; }
    const storage::Records& records() const { return records_; }
    const storage::CareerRecord& record() const { return records_.career.record(); }
    bool unlocks_everything() const { return unlock_everything_; }
    /// A name as the data and the records write it.
    std::string spell(Name name) const { return std::string{rules().names.spell(name)}; }

    Completion progress_of(const Goal& goal) const;
    bool has_reached(const Goal& goal) const;
    /// The record, with every goal that is reached written into it.
    storage::CareerRecord with_goals() const;

    // These give the first goal that would unlock it, and null if it is open.
    const Goal* lock_on_battery(Name battery) const;
    const Goal* lock_on_card(Name card) const;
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
    const Goal* lock_on(Name name, Rewards Goal::*rewards) const;

    const Content& content_;
    const storage::Records& records_;
    bool unlock_everything_;
};

} // namespace flakfall::career
