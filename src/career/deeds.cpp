#include "career/deeds.hpp"

#include "core/date.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/run_log.hpp"

#include <algorithm>

namespace flakfall::career {
namespace {

std::int64_t count_in_run(const World& world, const Goal& goal) {
    switch (goal.counts) {
    case Feat::wave: return world.wave;
    case Feat::score: return world.score;
    case Feat::chain: return world.statistics.longest_chain;
    case Feat::kills: return world.statistics.kills;
    case Feat::cities: return achieved(world).cities;
    case Feat::cards:
        return goal.family ? count_in_family(world, goal.family) : std::ssize(cards_held(world));
    case Feat::evolutions: return std::ranges::count(cards_held(world), true, &Card::evolution);
    case Feat::scrap: return world.statistics.scrap;
    case Feat::alert: return world.setup.alert;
    default: return 0;
    }
}

storage::CareerRecord what_was_met(const World& world) {
    const RunLog& log = run_log(world);
    const auto spelt = [&](Name name) { return std::string{world.rules->names.spell(name)}; };
    storage::CareerRecord met;
    for (const Name threat : log.met) {
        const NamedCount* slain = find_named(log.slain, threat);
        met.threats[spelt(threat)] = slain != nullptr ? slain->count : 0;
    }
    for (const WaveRecord& wave : log.waves) {
        if (wave.boss && wave.cleared) {
            met.bosses.insert(spelt(wave.boss));
        }
    }
    for (const Name card : log.cards_seen) {
        met.cards_seen.insert(spelt(card));
    }
    for (const Card* card : cards_held(world)) {
        met.cards_seen.insert(spelt(card->name));
        met.cards_held.insert(spelt(card->name));
    }
    return met;
}

} // namespace

storage::CareerRecord deeds_in(const World& world, const GameNotes& notes, const Content& content) {
    if (!notes.scored) {
        return {};
    }
    storage::CareerRecord deeds = what_was_met(world);
    // A mission hands out its cards and may weaken its boss, so only the threats count.
    if (world.setup.mission) {
        return {.threats = deeds.threats};
    }
    if (world.mode_part<Daily>() != nullptr && world.score > 0 &&
        notes.seed == date_at(notes.began)) {
        deeds.days.insert(write_date(notes.seed));
    }
    const Battery* battery = battery_of(*world.rules, world.setup);
    const Name battery_name = battery != nullptr ? battery->name : Name{};
    const bool won = world.outcome == Outcome::won;
    if (battery != nullptr) {
        const std::string spelt{world.rules->names.spell(battery_name)};
        if (won || world.wave > world.setup.wave) { // A run that is ended at once is no run.
            deeds.waves[spelt] = world.wave;
        }
        if (won) {
            deeds.alerts[spelt] = world.setup.alert;
        }
    }
    for (const Goal& goal : content.goals) {
        const bool is_for_this_mode =
            goal.modes.named.empty() ? battery != nullptr : goal.modes.allows(world.setup.mode);
        if (goal.is_of_one_run() && is_for_this_mode && (won || !goal.won) &&
            (!goal.battery || goal.battery == battery_name)) {
            deeds.progress[std::string{content.rules->names.spell(goal.name)}] =
                count_in_run(world, goal);
        }
    }
    return deeds;
}

} // namespace flakfall::career
