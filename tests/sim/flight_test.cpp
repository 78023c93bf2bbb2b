#include "sim/components/flight.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a shot flies its speed in one second, facing its target") {
    World world;
    const Entity shot = world.entities.create(
        Transform{}, Flight{.speed = 50, .target = {300, 400}, .has_target = true});
    repeat(ticks_per_second, [&] { flight_system(world); });
    CHECK(near(world.position_of(shot), {30, 40}));
    CHECK(world.entities.get<Transform>(shot).rotation == doctest::Approx(143.13).epsilon(0.001));
}

TEST_CASE("a shot bursts on its target, and does not overshoot") {
    World world = world_with({blueprint("burst", Transform{})});
    const Entity shot = world.entities.create(
        Transform{},
        Flight{.speed = 600, .bursts_into = Name{"burst"}, .target = {25, 0}, .has_target = true});
    repeat(2, [&] { flight_system(world); });
    CHECK(near(world.position_of(shot), {20, 0}));
    flight_system(world);
    burst_system(world);
    CHECK_FALSE(world.entities.alive(shot));
    CHECK(world.position_of(all_of(world, "burst").at(0)) == Vec2{25, 0});
}

TEST_CASE("a shot with no target bursts where it is") {
    World world = world_with({blueprint("burst", Transform{})});
    world.entities.create(Transform{{7, 8}}, Flight{.speed = 600, .bursts_into = Name{"burst"}});
    flight_system(world);
    burst_system(world);
    CHECK(world.position_of(all_of(world, "burst").at(0)) == Vec2{7, 8});
}
