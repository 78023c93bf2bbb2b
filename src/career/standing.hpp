#pragma once

#include "content/content.hpp"
#include "core/completion.hpp"
#include "storage/records.hpp"

namespace flakfall::career {

/// The player's progress and unlocks, from the records and the goals now loaded. Everything is
/// computed on demand, so what was done before a goal existed counts toward it.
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
    text::Translator translator() const { return content().look.translator(rules().names); }
    std::string spell(Name name) const { return std::string{rules().names.spell(name)}; }

    Completion progress_of(const Goal& goal) const;
    bool has_reached(const Goal& goal) const;
    /// A copy of the career record, with every reached goal added.
    storage::CareerRecord with_goals() const;

    // Each returns the first goal that would unlock the battery or card, or null if it is unlocked.
    const Goal* lock_on_battery(Name battery) const;
    const Goal* lock_on_card(Name card) const;
    std::vector<Name> locked_cards() const;

    /// The highest alert level in the data.
    int last_alert() const;
    /// The highest alert level won with the battery, or -1 before the first win.
    int highest_won(Name battery) const;
    /// The alert level above `highest_won`, up to `last_alert`.
    int next_to_win(Name battery) const;
    int highest_open(Name battery) const;

private:
    std::int64_t count_over_career(const Goal& goal) const;
    template <typename Rewards>
    const Goal* lock_on(Name name, Rewards Goal::*rewards) const;

    const Content& content_;
    const storage::Records& records_;
    bool unlock_everything_;
};

} // namespace flakfall::career
