#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/gravity.hpp"
#include "sim/siege/wave_plan.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

const std::string with_waves = R"(
mode.plain.tally = { shot_points = 5, city_points = 100 }
[mode.plain.waves]
break = 1
lull = 100
spread = 100
roster.rocket = {}
1 = { seconds = 1, budget = 1 }
endless = { seconds = 1, budget = 4, percent = { "prefab.rocket.gravity.speed" = 200, "mode.plain.waves.budget" = 200 } }
)";

} // namespace

TEST_CASE("a wave ends with a tally, holds fire, then refills") {
    World world = plain_world(with_waves + "[prefab.rocket]\nwarhead.damage = 1");
    click(world, {0, 0});
    run_until(world, EventKind::wave_cleared);
    CHECK(world.score == 9 * 5 + 100);
    click(world, {0, 0});
    CHECK(world.events.at(0).refusal == Refusal::cease_fire);
    run_until(world, EventKind::refilled);
    CHECK(world.wave == 2);
    CHECK(ammo_left(world) == 10);
    CHECK(world.entities.get<Health>(all_of(world, "town").at(0)).current == 98);
}

TEST_CASE("endless waves pile up their overrides") {
    World world = plain_world(with_waves + "[prefab.rocket]\nwarhead.damage = 0");
    repeat(3, [&] { run_until(world, EventKind::wave_began); });
    CHECK(world.mode_part<LaunchQueue>()->launches.size() == 16);
    CHECK(world.prefab_part<Gravity>(Name{"rocket"})->speed == 240);
}

TEST_CASE("the game is lost with the last city, also when the last missile dies on that tick") {
    World world = plain_world(with_waves + "[prefab.rocket]\nwarhead.damage = 50");
    run_until(world, EventKind::game_lost);
    CHECK(world.mode_part<LaunchQueue>()->launches.empty());
    CHECK(all_of(world, "rocket").empty());
    run(world, 200);
    CHECK(world.outcome == Outcome::lost);
    CHECK(world.wave == 1);
    CHECK(world.score == 0);
}

TEST_CASE("turrets decide the game only if it began without cities") {
    for (const int turrets : {1, 2}) {
        World world = plain_world("mode.plain.turrets = " + std::to_string(turrets));
        run(world, 1);
        CHECK(world.outcome == Outcome::playing);
        for (const Entity base : all_of(world, "base")) {
            deal_damage(world, base, 100, {});
        }
        run(world, 1);
        CHECK(world.outcome == (turrets == 1 ? Outcome::lost : Outcome::playing));
    }
}

TEST_CASE("a new threat comes first and alone") {
    World world = plain_world(with_waves + "introduction = 3\nroster.rocket_quick.from = 2");
    world.wave = 2;
    const std::vector<Launch> plan = plan_wave(world, *world.mode_part<Waves>());
    CHECK(plan.back().prefab == Name{"rocket_quick"});
    CHECK(plan.back().introduces);
    CHECK(plan.at(plan.size() - 2).tick >= 180);
}

TEST_CASE("a formation keeps its shape and its one target") {
    World world = plain_world(R"(
        formation.row.squads.all = { prefab = "rocket", count = 3, offset = -30, spacing = 30 }
        mode.plain.waves.1 = { seconds = 0, formations = { row = 1 } })");
    run_until(world, EventKind::spawned);
    std::multiset<float> entries;
    for (const Entity rocket : all_of(world, "rocket")) {
        entries.insert(world.position_of(rocket).x);
        CHECK(world.position_of(rocket).x + 600 * world.entities.get<Gravity>(rocket).slope ==
              doctest::Approx(500));
    }
    CHECK(entries == std::multiset<float>{470, 500, 530});
}

TEST_CASE("the sandbox has no waves and never ends") {
    World world = new_game(load().content->rules, {Name{"sandbox"}});
    for (const Entity city : all_of(world, "city")) {
        deal_damage(world, city, 1'000'000, {});
    }
    run(world, 600);
    CHECK(world.outcome == Outcome::playing);
    CHECK(world.entities.count<Threat>() == 0);
}
