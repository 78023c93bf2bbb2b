#include "sim/actions/aim.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/wind.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("the wind carries a blast its speed in one second") {
    World world;
    world.entities.add(world.director, Wind{12});
    const Entity blast = world.entities.create(Transform{{100, 300}}, Blast{});
    repeat(ticks_per_second, [&] { wind_system(world); });
    CHECK(near(world.position_of(blast), {112, 300}));
}

TEST_CASE("a wind that weakens toward the ground bends a course, which still ends at its target") {
    World world;
    world.entities.add(world.director, Wind{100, 0});
    const Entity missile = world.entities.create(Transform{{600, 0}}, Gravity{.speed = 72});
    aim_at(world, missile, {600, 720});
    CHECK(distance(landing_of(world, missile).where, {600, 720}) < 1);
    run(world, 5 * ticks_per_second);
    CHECK(world.position_of(missile).x == doctest::Approx(725).epsilon(0.01));
    run(world, 6 * ticks_per_second);
    CHECK(distance(world.position_of(missile), {600, 720}) < 3);
}
