#include "sim/siege/route.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/lot.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/upgrades.hpp"

#include <algorithm>
#include <span>

namespace flakfall {
namespace {

std::span<const RouteLeg> legs_of(const World& world) {
    const auto* route = world.mode_part<Route>();
    return route != nullptr ? route->legs : std::span<const RouteLeg>{};
}

/// Gives a leg one of the bosses of its act's first boss wave. The seed picks the first option's,
/// and each further option has the next that its place allows.
void add_boss(const World& world, const Attack& attack, const Place& place, std::size_t option,
              RouteLeg& leg) {
    for (int number = leg.from;
         number <= std::ssize(attack.waves) && attack.act(number)->from == leg.from; ++number) {
        const Wave& wave = *attack.wave(number);
        if (!wave.boss) {
            continue;
        }
        leg.boss = wave.boss;
        leg.boss_wave = number;
        const std::size_t count =
            std::ranges::count(wave.bosses, wave.boss) > 0 ? wave.bosses.size() : 0;
        const std::uint64_t first =
            lot_of(wave.boss, world.setup.seed) % std::max<std::size_t>(count, 1) + option;
        for (std::size_t step = count; step-- > 0;) {
            const Name boss = wave.bosses[static_cast<std::size_t>((first + step) % count)];
            leg.boss = place.bosses.empty() || std::ranges::count(place.bosses, boss) > 0
                           ? boss
                           : leg.boss;
        }
        return;
    }
}

Destinations draw_destinations(const World& world, const Attack& attack, const Act& act,
                               bool avoids_visited) {
    std::vector<const Place*> places;
    for (const Name name : act.places) {
        const Place* place = find_named(world.rules->places, name);
        const bool is_visited =
            avoids_visited && (std::ranges::count(legs_of(world), name, &RouteLeg::place) > 0 ||
                               place_in_wave(world, world.setup.wave) == name);
        if (place != nullptr && !is_visited &&
            place->suits(*mode_rules(world)->director.find<Mode>())) {
            places.push_back(place);
        }
    }
    const std::uint64_t seed =
        Random{world.setup.seed, static_cast<std::uint64_t>(act.from)}.bits();
    std::ranges::stable_sort(places, {},
                             [&](const Place* place) { return lot_of(place->name, seed); });
    Destinations offered;
    for (const Place* place : std::span{places}.first(std::min(places.size(), most_destinations))) {
        RouteLeg leg{place->name, act.from};
        add_boss(world, attack, *place, offered.size(), leg);
        offered.push_back(leg);
    }
    return offered;
}

} // namespace

Destinations destinations_for(const World& world, int wave) {
    const ModeRules* mode = mode_rules(world);
    const Act* act = mode != nullptr ? mode->attack.act(wave) : nullptr;
    return act != nullptr && act->from == wave && mission_of(world) == nullptr
               ? draw_destinations(world, mode->attack, *act, true)
               : Destinations{};
}

Name place_in_wave(const World& world, int wave) {
    const ModeRules* mode = mode_rules(world);
    const Mission* mission = mission_of(world);
    if (mode == nullptr || mission != nullptr) {
        return world.setup.place || mission == nullptr ? world.setup.place : mission->place;
    }
    // The latest decision holds. The setup's counts as made in the game's first wave.
    wave = std::max(wave, world.setup.wave);
    RouteLeg latest{world.setup.place, world.setup.place ? world.setup.wave : 0};
    for (const Act& act : mode->attack.acts) {
        if (act.from > wave || act.from <= latest.from) {
            continue;
        }
        // A game that starts at a later wave has made no choice, and takes the first on offer.
        const Destinations skipped = act.from <= world.setup.wave
                                         ? draw_destinations(world, mode->attack, act, false)
                                         : Destinations{};
        latest = !skipped.empty() ? skipped[0] : act.place ? RouteLeg{act.place, act.from} : latest;
    }
    for (const RouteLeg& leg : legs_of(world)) {
        latest = leg.from <= wave && leg.from >= latest.from ? leg : latest;
    }
    return latest.place;
}

Name boss_on_route(const World& world, int wave) {
    for (const RouteLeg& leg : legs_of(world)) {
        if (leg.boss_wave == wave) {
            return leg.boss;
        }
    }
    // Without a choice, the boss must still be one that the place allows.
    const Wave* listed = mode_rules(world)->attack.wave(wave);
    const Place* place =
        listed->boss ? find_named(world.rules->places, place_in_wave(world, wave)) : nullptr;
    if (place == nullptr || std::ranges::count(listed->bosses, listed->boss) == 0) {
        return {};
    }
    const auto is_allowed = [&](Name boss) { return std::ranges::count(place->bosses, boss) > 0; };
    const auto allowed = std::ranges::find_if(listed->bosses, is_allowed);
    return allowed != listed->bosses.end() && !std::ranges::all_of(listed->bosses, is_allowed)
               ? *allowed
               : Name{};
}

void travel(World& world, const RouteLeg& leg) {
    world.entities.ensure<Route>(world.director).legs.push_back(leg);
    if (const Place* place = find_named(world.rules->places, leg.place)) {
        take_card(world, place->reward);
        if (TakenCard* taken =
                find_named(world.entities.ensure<TakenCards>(world.director).list, place->reward)) {
            taken->is_keepsake = taken->is_keepsake || taken->level == 1;
        }
    }
}

} // namespace flakfall
