#include "sim/actions/fire.hpp"
#include "sim/components/arc.hpp"
#include "sim/components/beam.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/heat.hpp"
#include "sim/components/homing.hpp"
#include "sim/components/pierce.hpp"
#include "sim/components/pull.hpp"
#include "sim/components/special.hpp"
#include "sim/components/target.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

Entity add_shot(World& world, Vec2 from, Vec2 to, float speed = 600) {
    return world.entities.create(
        Transform{from},
        Flight{.speed = speed, .bursts_into = Name{"puff"}, .target = to, .has_target = true});
}

World world_with_puffs() {
    return world_with({blueprint("puff", Transform{})});
}

int shots_while_holding(World& world, int ticks) {
    Input input = Input::aiming_at({0, 0});
    input.players[0].held = true;
    const int before = world.statistics.shots;
    repeat(ticks, [&] { step(world, input); });
    return world.statistics.shots - before;
}

} // namespace

TEST_CASE(
    "a held trigger fires at the turrets' pace, however many there are, and only if they repeat") {
    World world;
    world.entities.create(Transform{}, Turret{.ammo = 99});
    CHECK(shots_while_holding(world, 60) == 0);
    repeat(3, [&] { world.entities.create(Transform{}, Turret{.ammo = 2, .repeat = 0.25F}); });
    CHECK(shots_while_holding(world, 60) == 4);
    CHECK(shots_while_holding(world, 120) == 2);
    CHECK(count_events(world, EventKind::refused) == 0);
}

TEST_CASE("a turret that overheats waits until it has cooled") {
    World world;
    const Entity gun = world.entities.create(Transform{}, Turret{.ammo = 99, .repeat = 0.05F},
                                             Heat{.shot = 40, .cools = 60, .resumes = 50});
    CHECK(shots_while_holding(world, 50) == 3);
    CHECK(refusal_of(world, gun) == Refusal::overheated);
    CHECK(shots_while_holding(world, 9) == 1);
}

TEST_CASE("a shot homes on what is near its aim, no more sharply than it can turn") {
    World world = world_with_puffs();
    const Entity prey = add_enemy(world, {200, 100});
    add_enemy(world, {20, 450});
    const Entity shot = add_shot(world, {100, 500}, {100, 100});
    world.entities.add(shot, Homing{.range = 120, .turn = 60});
    run(world, 3);
    CHECK(world.entities.get<Transform>(shot).rotation == doctest::Approx(3).epsilon(0.01));
    run(world, 60);
    CHECK(distance(world.position_of(all_of(world, "puff").at(0)), world.position_of(prey)) < 1);
}

TEST_CASE("a fuse bursts where it first comes within range, once it is armed") {
    World world = world_with_puffs();
    add_enemy(world, {100, 200});
    world.entities.add(add_shot(world, {100, 500}, {100, 0}, 60'000), Fuse{.range = 20});
    run(world, 1);
    CHECK(near(world.position_of(all_of(world, "puff").at(0)), {100, 225}));

    world.entities.create(Transform{{100, 210}}, Fuse{20, 0.5F, Name{"puff"}});
    world.entities.create(Transform{{100, 210}}, Fuse{20, 0, Name{"puff"}, Side::enemy});
    run(world, 30);
    CHECK(all_of(world, "puff").size() == 1);
    run(world, 1);
    CHECK(all_of(world, "puff").size() == 2);
}

TEST_CASE("a shot pierces each thing on its line once, in order, up to its most") {
    World world = world_with_puffs();
    const std::array line{add_enemy(world, {100, 200}), add_enemy(world, {107, 400}),
                          add_enemy(world, {100, 300}), add_enemy(world, {120, 450})};
    world.entities.add(add_shot(world, {100, 500}, {100, 0}, 120),
                       Pierce{.damage = 3, .margin = 4, .most = 2});
    run(world, 300);
    CHECK(std::array{7, 7, 10, 10} ==
          std::array{health_of(world, line[1]), health_of(world, line[2]),
                     health_of(world, line[0]), health_of(world, line[3])});
    CHECK(near(world.position_of(all_of(world, "puff").at(0)), {100, 309}));
}

TEST_CASE("a shot flies on beyond its aim") {
    World world;
    const Entity shot = world.entities.create(Transform{}, Flight{.speed = 1, .beyond = 50});
    send_toward(world, shot, {30, 40});
    CHECK(near(world.entities.get<Flight>(shot).target, {60, 80}));
}

TEST_CASE("a beam strikes at once along its range, each hit a link of a chain, and is gone") {
    World world;
    const std::array line{add_enemy(world, {100, 0}), add_enemy(world, {300, 0}),
                          add_enemy(world, {200, 0}), add_enemy(world, {500, 0})};
    world.entities.add(line[2], Guard{});
    const Entity beam =
        world.entities.create(Transform{}, Beam{.damage = 2, .range = 400, .most = 9});
    send_toward(world, beam, {10, 0});
    beam_system(world);
    burst_system(world);
    CHECK(std::array{2, 2, 0, 0} ==
          std::array{damage_due(world, line[0]), damage_due(world, line[1]),
                     damage_due(world, line[2]), damage_due(world, line[3])});
    CHECK(world.entities.get<Damage>(line[1]).by.chain == 3);
    CHECK(near(world.streaks.at(0).to, {400, 0}));
    CHECK_FALSE(world.entities.alive(beam));
}

TEST_CASE(
    "an arc jumps to the nearest that it has not struck, as far as its range and jumps allow") {
    World world;
    const std::array row{add_enemy(world, {50, 0}), add_enemy(world, {140, 0}),
                         add_enemy(world, {230, 0}), add_enemy(world, {320, 0})};
    const Entity arc =
        world.entities.create(Transform{}, Arc{.jumps = 3, .range = 100, .delay = 0.1F});
    run(world, 6);
    CHECK(health_of(world, row[1]) == 10);
    run(world, 20);
    CHECK(std::array{9, 9, 9, 10} == std::array{health_of(world, row[0]), health_of(world, row[1]),
                                                health_of(world, row[2]),
                                                health_of(world, row[3])});
    CHECK_FALSE(world.entities.alive(arc));
}

TEST_CASE("an arc on a shot waits for a victim, and leaves the shot flying") {
    World world = world_with_puffs();
    const Entity victim = add_enemy(world, {150, 200});
    world.entities.add(add_shot(world, {100, 500}, {100, 0}), Arc{.jumps = 3, .range = 60});
    run(world, 60);
    CHECK(health_of(world, victim) == 9);
    CHECK(all_of(world, "puff").size() == 1);
}

TEST_CASE("a pull draws and pushes what is loose and in range") {
    World world;
    const std::array caught{add_enemy(world, {180, 100}), add_enemy(world, {580, 100}),
                            add_enemy(world, {201, 100}), add_enemy(world, {150, 100})};
    world.entities.add(caught[3], Target{});
    world.entities.create(Transform{{100, 100}}, Pull{60, 100});
    world.entities.create(Transform{{500, 100}}, Pull{-60, 100});
    run(world, 10);
    CHECK(near(world.position_of(caught[0]), {170, 100}));
    CHECK(near(world.position_of(caught[1]), {590, 100}));
    CHECK(world.position_of(caught[2]).x == 201);
    CHECK(world.position_of(caught[3]).x == 150);
}

TEST_CASE("a special is used only when charged, and each player has their own") {
    World world;
    world.setup.players = 2;
    world.entities.add(world.director, Special{.recharge = 1});
    Input input = Input::aiming_at({30, 40});
    input.players[1].special = true;
    int uses = 0;
    repeat(50, [&] {
        step(world, input);
        uses += count_events(world, EventKind::special);
    });
    CHECK(uses == 1);
    CHECK(world.mode_part<Special>()->charge_of(0) == 1);
    CHECK(run_until(world, EventKind::special_ready) <= 12);
    step(world, input);
    CHECK(world.events.at(0).where == Vec2{30, 40});
}
