#include "sim/classic/rounds.hpp"

#include "core/accepts.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/barrage_targets.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/classic/stepping.hpp"
#include "sim/classic/turns.hpp"
#include "sim/components/city.hpp"

namespace flakfall {
namespace {

void enter(Rounds& rounds, RoundPhase phase) {
    rounds.phase = phase;
    rounds.ticks = 0;
}

void next_turn(World& world, Rounds& rounds, Barrage& barrage) {
    if (!begin_next_turn(world, rounds)) {
        world.score = std::ranges::max(rounds.players, {}, &PlayerRecord::score).score;
        world.report(EventKind::ending);
        enter(rounds, RoundPhase::ending);
        return;
    }
    barrage.random = Random{world.setup.seed, static_cast<std::uint64_t>(world.wave)};
    barrage.missiles_left = entry_for(barrage.missiles, world.wave);
    barrage.bombs_left = barrage.bomb ? entry_for(barrage.bombs, world.wave) : 0;
    barrage.idle = 0;
    barrage.flier_wait = 0;
    barrage.rushing = false;
    rounds.shots_counted = 0;
    rounds.cities_counted = 0;
    world.report(EventKind::wave_began);
    enter(rounds, RoundPhase::siren);
}

/// With nothing to fire and nothing more to lose, the attackers still aloft are called off.
void call_off_if_hopeless(World& world, Barrage& barrage) {
    const SkyCount sky = count_sky(world);
    const bool nothing_to_lose = cities_lost(world, barrage) >= barrage.most_cities ||
                                 world.entities.count<City>(Without<Inert>{}) == 0;
    if (!nothing_to_lose || ammo_left(world) + sky.shots + sky.fliers + sky.blasts() > 0) {
        return;
    }
    barrage.missiles_left = 0;
    barrage.bombs_left = 0;
    world.entities.each<Stepping>(
        [&](Entity attacker, Stepping&) { remove_entity(world, attacker); });
}

void watch_attack(World& world, Rounds& rounds, Barrage& barrage) {
    call_off_if_hopeless(world, barrage);
    const SkyCount sky = count_sky(world);
    if (barrage.missiles_left + barrage.bombs_left + sky.attackers() + sky.fliers == 0) {
        enter(rounds, sky.everything() == 0 ? RoundPhase::shots : RoundPhase::mopping_up);
    }
}

/// Tallies one more shot or city every `period` ticks. Returns whether all have been counted.
bool count_out(World& world, Rounds& rounds, int& counted, int all,
               std::pair<int, int> period_and_points, EventKind kind) {
    const auto [period, points] = period_and_points;
    if (counted < all && rounds.ticks % period == 0) {
        ++counted;
        world.score += std::int64_t{points} * entry_for(rounds.multiplier, world.wave);
        world.report(kind);
    }
    return counted >= all;
}

void run_round(World& world, Rounds& rounds, Barrage& barrage) {
    const int cities = world.entities.count<City>(Without<Inert>{});
    switch (rounds.phase) {
    case RoundPhase::waiting: next_turn(world, rounds, barrage); break;
    case RoundPhase::siren:
        if (rounds.ticks >= to_ticks(rounds.siren)) {
            barrage.cities_at_start = cities;
            enter(rounds, RoundPhase::attack);
        }
        break;
    case RoundPhase::attack:
    case RoundPhase::mopping_up: watch_attack(world, rounds, barrage); break;
    case RoundPhase::shots:
        if (count_out(world, rounds, rounds.shots_counted, ammo_left(world),
                      {rounds.shot_ticks, rounds.shot_points}, EventKind::counted_shot)) {
            enter(rounds, RoundPhase::cities);
        }
        break;
    case RoundPhase::cities:
        if (count_out(world, rounds, rounds.cities_counted, cities,
                      {rounds.city_ticks, rounds.city_points}, EventKind::counted_city)) {
            settle_turn(world, rounds, barrage.random);
            enter(rounds, RoundPhase::rebuilding);
        }
        break;
    case RoundPhase::rebuilding:
        if (rounds.ticks >= to_ticks(rounds.pause)) {
            next_turn(world, rounds, barrage);
        }
        break;
    case RoundPhase::ending:
        if (rounds.ticks >= to_ticks(rounds.ending) && world.outcome == Outcome::playing) {
            world.outcome = Outcome::lost;
            world.report(EventKind::game_lost);
        }
        break;
    }
}

} // namespace

ComponentType rounds_component() {
    const Accepts period{"ticks", 1, 3600};
    return describe<Rounds>({
        .name = "rounds",
        .help = "Each wave is a siren, a barrage, a counted tally and bonus cities; only then "
                "can the game be lost. "
                "Turrets are rebuilt each time, and two players take turns.",
        .fields{
            setting<&Rounds::siren>("siren", accepts::seconds(),
                                    "How long the siren lasts before the attack."),
            setting<&Rounds::multiplier>("multiplier", required({"times", 1, 1000}),
                                         "Multiplies all points, for each wave."),
            setting<&Rounds::shot_points>("shot_points", accepts::points(),
                                          "The tally's points for each unused shot."),
            setting<&Rounds::shot_ticks>("shot_ticks", period,
                                         "The time that the tally takes to count one shot."),
            setting<&Rounds::city_points>("city_points", accepts::points(),
                                          "The tally's points for each standing city."),
            setting<&Rounds::city_ticks>("city_ticks", period,
                                         "The time that the tally takes to count one city."),
            setting<&Rounds::bonus_city>(
                "bonus_city", accepts::points(),
                "A bonus city is earned at each multiple of this score; 0 is never."),
            setting<&Rounds::pause>("pause", accepts::seconds(), "The pause after the tally."),
            look<&Rounds::ending_radius>(
                "ending_radius", {"units", 0, 1000},
                "The largest radius of the octagon that ends the game. It grows a unit a tick."),
            setting<&Rounds::ending>(
                "ending", accepts::seconds(),
                "The time from the start of the closing octagon to the end of the game."),
            state<&Rounds::phase>("phase",
                                  one_of({"waiting", "siren", "attack", "mopping_up", "shots",
                                          "cities", "rebuilding", "ending"}),
                                  "The part of the round that is running."),
        },
        .needs{"barrage"},
        .scope = Scope::mode,
    });
}

void rounds_system(World& world) {
    world.entities.each<Rounds, Barrage>([&](Rounds& rounds, Barrage& barrage) {
        ++rounds.ticks;
        run_round(world, rounds, barrage);
    });
}

} // namespace flakfall
