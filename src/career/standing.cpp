#include "career/standing.hpp"

#include "career/attackers.hpp"
#include "career/daily_streak.hpp"

#include <algorithm>

namespace flakfall::career {

/// Counts only what the loaded data still has, so a removed mod's additions stop counting.
std::int64_t Standing::count_over_career(Feat feat) const {
    const storage::CareerRecord& career = record();
    const auto count_among = [&](const auto& items, const auto& recorded) -> std::int64_t {
        return std::ranges::count_if(items, [&](const auto& item) {
            return recorded.contains(rules().names.spell(item.name));
        });
    };
    std::int64_t sum = 0;
    switch (feat) {
    case Feat::batteries_played: return count_among(rules().batteries, career.waves);
    case Feat::batteries_won: return count_among(rules().batteries, career.alerts);
    case Feat::bosses_beaten: return count_among(attackers_in(content_).bosses, career.bosses);
    case Feat::threats_met: return count_among(attackers_in(content_).threats, career.threats);
    case Feat::cards_seen: return count_among(rules().cards, career.cards_seen);
    case Feat::evolutions_made:
        return std::ranges::count_if(rules().cards, [&](const Card& card) {
            return card.evolution && career.cards_held.contains(rules().names.spell(card.name));
        });
    case Feat::medals:
    case Feat::gold_medals:
        for (const Mission& mission : rules().missions) {
            const int medal = records_.medals.of(rules().names.spell(mission.name));
            sum += feat == Feat::medals ? medal : medal / static_cast<int>(medal_names.size());
        }
        return sum;
    case Feat::streak: return longest_streak(days_played(records_));
    default: return 0;
    }
}

Completion Standing::progress_of(const Goal& goal) const {
    const std::string_view name = rules().names.spell(goal.name);
    return {record().goals.contains(name) ? goal.reach
            : goal.is_of_one_run()        ? storage::best_of(record().progress, name).value_or(0)
                                          : count_over_career(goal.counts),
            goal.reach};
}

bool Standing::has_reached(const Goal& goal) const {
    return progress_of(goal).is_complete();
}

storage::CareerRecord Standing::with_goals() const {
    storage::CareerRecord whole = record();
    for (const Goal& goal : content_.goals) {
        if (has_reached(goal)) {
            whole.goals.insert(spell(goal.name));
        }
    }
    return whole;
}

template <typename Rewards>
const Goal* Standing::lock_on(Name name, Rewards Goal::*rewards) const {
    const Goal* first = nullptr;
    for (const Goal& goal : content_.goals) {
        if (std::ranges::count(goal.*rewards, name) == 0) {
            continue;
        }
        if (unlock_everything_ || has_reached(goal)) {
            return nullptr;
        }
        first = first != nullptr ? first : &goal;
    }
    return first;
}

/// A mode's usual battery is never locked, as the player needs one to begin with.
const Goal* Standing::lock_on_battery(Name battery) const {
    const bool is_usual = std::ranges::any_of(rules().modes, [&](const ModeRules& mode) {
        const auto* choice = mode.director.find<Batteries>();
        return choice != nullptr && choice->usual == battery;
    });
    return is_usual ? nullptr : lock_on(battery, &Goal::batteries);
}

const Goal* Standing::lock_on_card(Name card) const {
    return lock_on(card, &Goal::cards);
}

std::vector<Name> Standing::locked_cards() const {
    std::vector<Name> locked;
    for (const Card& card : rules().cards) {
        if (locked.size() < most_locked_cards && lock_on_card(card.name) != nullptr) {
            locked.push_back(card.name);
        }
    }
    return locked;
}

int Standing::last_alert() const {
    return rules().alerts.empty() ? 0 : rules().alerts.back().level;
}

int Standing::highest_won(Name battery) const {
    return static_cast<int>(std::min<std::int64_t>(
        storage::best_of(record().alerts, spell(battery)).value_or(-1), last_alert()));
}

int Standing::next_to_win(Name battery) const {
    return std::min(highest_won(battery) + 1, last_alert());
}

int Standing::highest_open(Name battery) const {
    return unlock_everything_ ? last_alert() : next_to_win(battery);
}

} // namespace flakfall::career
