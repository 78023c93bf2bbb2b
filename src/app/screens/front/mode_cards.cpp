#include "app/screens/front/mode_cards.hpp"

#include "app/screens/stored_names.hpp"
#include "career/attackers.hpp"
#include "career/daily_streak.hpp"
#include "play/game_choice.hpp"
#include "sim/components/defeat.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/waves.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall::app {
namespace {

ModeCard missions_card(const career::Standing& standing) {
    const std::vector<Mission>& missions = standing.rules().missions;
    int medals = 0;
    int won = 0;
    for (const Mission& mission : missions) {
        const int medal = standing.records().medals.of(standing.spell(mission.name));
        medals += medal;
        won += medal > 0 ? 1 : 0;
    }
    const text::Translator say = standing.translator();
    return {
        .title = say("Missions"_t),
        .description = say(
            "Short battles, each with a trick to find and three medals to earn. The first set teaches the game. You can also make your own, and send them to friends."_t),
        .picture = standing.content().look.images.missions,
        .progress = say("{medals}/{count} medals"_t.or_one("{medals}/{count} medal"),
                        {{"medals", medals}, {"count", missions.size() * medal_names.size()}}),
        .has_been_played = medals > 0,
        .notes{say("{won} of {count} missions won"_t.or_one("{won} of {count} mission won"),
                   {{"won", won}, {"count", missions.size()}})}};
}

void add_daily_progress(const career::Standing& standing, ModeCard& card) {
    const Date today = date_at(play::seconds_since_1970());
    const std::set<Date> played = career::days_played(standing.records());
    const int streak = career::current_streak(played, today);
    card.has_been_played = streak > 0;
    const text::Translator say = standing.translator();
    card.progress = say(streak == 0              ? "Today's game is waiting"_t
                        : played.contains(today) ? "Played today · streak of {days}"_t
                                                 : "Keep your streak of {days} going"_t,
                        {{"days", streak}});
    for (const Twist* twist : twists_of(standing.rules(), card.mode, today)) {
        card.notes.push_back(view::describe_twist(*twist, say));
    }
}

void add_best_game(const career::Standing& standing, ModeCard& card) {
    const storage::ScoreEntry* best = nullptr;
    for (const auto& [table, entries] : standing.records().scores.tables()) {
        if (Name{table.mode} == card.mode && !entries.empty() &&
            (best == nullptr || entries.front().score > best->score)) {
            best = &entries.front();
        }
    }
    card.has_been_played = best != nullptr;
    const text::Translator say = standing.translator();
    card.progress = best == nullptr
                        ? say("Not played yet"_t)
                        : text::side_by_side({say("Wave {wave}"_t, {{"wave", best->wave}}),
                                              describe_points(best->score, say)});
}

ModeCard card_of_mode(const career::Standing& standing, const ModeRules& mode) {
    const Rules& rules = standing.rules();
    const text::Translator say = standing.translator();
    ModeCard card{mode.name, say(mode.poster.title), say(mode.poster.description),
                  mode.poster.picture ? mode.poster.picture : standing.content().look.images.mode};
    if (mode.director.find<Daily>() != nullptr) {
        add_daily_progress(standing, card);
        return card;
    }
    add_best_game(standing, card);
    if (!card.has_been_played && mode.director.find<Waves>() == nullptr &&
        mode.director.find<Defeat>() == nullptr && mode.director.find<Mode>()->turrets > 0) {
        card.progress = say("Free play"_t);
    }
    if (const auto batteries = batteries_of(rules, mode.name); !batteries.empty()) {
        const auto open = std::ranges::count_if(batteries, [&](const Battery* battery) {
            return standing.lock_on_battery(battery->name) == nullptr;
        });
        card.notes.push_back(say(
            "{open} of {count} batteries unlocked"_t.or_one("{open} of {count} battery unlocked"),
            {{"open", open}, {"count", batteries.size()}}));
    }
    return card;
}

} // namespace

std::vector<ModeCard> mode_cards(const career::Standing& standing) {
    career::ModesInOrder modes = career::modes_on_menu(standing.content());
    std::ranges::stable_sort(modes, {}, [&](const ModeRules* mode) {
        return std::pair{mode->poster.rank, mode->name != standing.content().defaults.mode};
    });
    std::vector<ModeCard> cards;
    for (const ModeRules* mode : modes) {
        cards.push_back(card_of_mode(standing, *mode));
        if (cards.size() == 1 && !standing.rules().missions.empty()) {
            cards.push_back(missions_card(standing));
        }
    }
    return cards;
}

} // namespace flakfall::app
