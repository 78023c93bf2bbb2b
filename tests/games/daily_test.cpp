#include "bot/bot.hpp"
#include "core/date.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/components/children.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/prize.hpp"
#include "support/loading.hpp"

#include <map>
#include <set>
using namespace flakfall;

TEST_CASE("dates are read strictly, and follow the calendar") {
    CHECK(parse_date("2028-02-29") == 20280229);
    for (const char* bad :
         {"2027-02-29", "2027-13-01", "2027-1-1", "20270101", "", "2027-01-01x", "-027-01-01"}) {
        CHECK_FALSE(parse_date(bad));
    }
    CHECK(day_after(20261231) == 20270101);
    CHECK(write_date(date_at(86'399)) == "1970-01-01");
    CHECK(write_date(date_at(86'400)) == "1970-01-02");
}

TEST_CASE("each day has two twists of different kinds, and a year has them all") {
    const Rules& rules = *content_of()->rules;
    std::set<const Twist*> seen;
    for (Date date = 20270101; date < 20280101; date = day_after(date)) {
        const Twists twists = twists_of(rules, Name{"daily"}, date);
        REQUIRE(twists.size() == 2);
        CHECK(twists[0]->kind != twists[1]->kind);
        seen.insert(twists.begin(), twists.end());
    }
    CHECK(seen.size() == rules.twists.size());
    CHECK(twists_of(rules, Name{"siege"}, 20270101).empty());
}

TEST_CASE("what the player does changes none of the attack's draws") {
    const auto content =
        content_of("prefab.city.health.max = 1000000\nprefab.turret_square.health.max = 1000000");
    const auto draws_against = [&](const char* skill) {
        World world = new_game(content->rules, {Name{"daily"}, 20270131});
        Bot bot{*find_named(content->bots, Name{skill}), world};
        std::vector<std::tuple<int, int, Name, float, float, std::uint64_t>> draws;
        while (world.wave < 7) {
            PlayerInput input = bot.play(world);
            input.pick.number =
                world.offers().empty() ? 1 : input.pick.number; // One route, and the safer attacks.
            step(world, {{input}});
            for (const Launch& order : count_events(world, EventKind::wave_began) > 0
                                           ? world.mode_part<LaunchQueue>()->launches
                                           : std::vector<Launch>{}) {
                if (world.prefab_part<Prize>(order.prefab) == nullptr) {
                    draws.emplace_back(world.wave, order.tick, order.prefab, order.target_roll,
                                       order.offset, order.random.state());
                }
            }
        }
        return draws;
    };
    const auto experts = draws_against("expert");
    CHECK(experts.size() > 100);
    CHECK((experts == draws_against("novice")));
}

TEST_CASE("a part of a boss has the same luck whichever of its siblings drew first") {
    const auto last_parts_luck = [](bool sibling_draws) {
        World world = sandbox();
        const Entity boss = spawn(world, Name{"boss_dreadnought"}, {});
        const auto parts = world.entities.get<Children>(boss).entries;
        if (sibling_draws) {
            random_of(world, parts[0].entity).bits();
        }
        return random_of(world, parts[parts.size() - 1].entity).bits();
    };
    CHECK(last_parts_luck(true) == last_parts_luck(false));
}
