#include "career/standing.hpp"

#include "career/attackers.hpp"
#include "career/daily_streak.hpp"

#include <algorithm>

namespace flakfall::career {
namespace {

/// The modes that a goal names, with their heirs, or else the modes of the menu.
ModesInOrder modes_counted_by(const Goal& goal, const Content& content) {
    ModesInOrder modes;
    for (const Name name : goal.modes.with_heirs) {
        modes.push_back(find_named(content.rules->modes, name));
    }
    return modes.empty() ? modes_on_menu(content) : modes;
}

} // namespace

/// Counts only what the loaded data still has, so a removed mod's additions stop counting.
std::int64_t Standing::count_over_career(const Goal& goal) const {
    const storage::CareerRecord& career = record();
    const auto is_in_modes = [&](auto has) {
        return goal.modes.named.empty() || std::ranges::any_of(goal.modes.with_heirs, has);
    };
    const auto count_attackers = [&](std::vector<Attacker> Attackers::*kind, const auto& recorded) {
        const Attackers all = attackers_in(rules(), modes_counted_by(goal, content_));
        return std::ranges::count_if(all.*kind, [&](const Attacker& attacker) {
            return recorded.contains(rules().names.spell(attacker.name));
        });
    };
    const auto count_batteries = [&](const auto& recorded) {
        return std::ranges::count_if(rules().batteries, [&](const Battery& battery) {
            return recorded.contains(rules().names.spell(battery.name)) &&
                   is_in_modes([&](Name mode) {
                       return std::ranges::count(batteries_of(rules(), mode), &battery) > 0;
                   });
        });
    };
    const auto count_cards = [&](const auto& recorded, bool only_evolutions) {
        return std::ranges::count_if(rules().cards, [&](const Card& card) {
            return (card.evolution || !only_evolutions) &&
                   recorded.contains(rules().names.spell(card.name)) &&
                   is_in_modes([&](Name mode) { return can_be_dealt(rules(), card, mode); });
        });
    };
    std::int64_t sum = 0;
    switch (goal.counts) {
    case Feat::batteries_played: return count_batteries(career.waves);
    case Feat::batteries_won: return count_batteries(career.alerts);
    case Feat::bosses_beaten: return count_attackers(&Attackers::bosses, career.bosses);
    case Feat::threats_met: return count_attackers(&Attackers::threats, career.threats);
    case Feat::cards_seen: return count_cards(career.cards_seen, false);
    case Feat::evolutions_made: return count_cards(career.cards_held, true);
    case Feat::medals:
    case Feat::gold_medals:
        for (const Mission& mission : rules().missions) {
            const int medal = goal.modes.allows(mission.mode)
                                  ? records_.medals.of(rules().names.spell(mission.name))
                                  : 0;
            sum +=
                goal.counts == Feat::medals ? medal : medal / static_cast<int>(medal_names.size());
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
                                          : count_over_career(goal),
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
