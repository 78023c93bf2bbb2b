#include "sim/actions/aim.hpp"
#include "sim/components/gravity.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a missile falls its speed in one second") {
    World world;
    const Entity missile = world.entities.create(Transform{{100, 0}}, Gravity{.speed = 60});
    repeat(ticks_per_second, [&] { gravity_system(world); });
    CHECK(near(world.position_of(missile), {100, 60}));
    CHECK(world.entities.get<Transform>(missile).rotation == 180);
}

TEST_CASE("acceleration adds to the fall") {
    World world;
    const Entity missile =
        world.entities.create(Transform{}, Gravity{.speed = 10, .acceleration = 100});
    repeat(ticks_per_second, [&] { gravity_system(world); });
    CHECK(world.position_of(missile).y == doctest::Approx(60).epsilon(0.02));
}

TEST_CASE("an aimed missile faces its path, and stops on its target at any speed") {
    for (const float speed : {45.0F, 777.0F, 1e6F}) {
        World world;
        const float ground = world.mode().ground;
        const Entity missile = world.entities.create(Transform{{900, 0}}, Gravity{speed, 30});
        aim_at(world, missile, {900 - ground, ground});
        repeat(1000, [&] { gravity_system(world); });
        CHECK(distance(world.position_of(missile), {900 - ground, ground}) < 0.05F);
        CHECK(world.entities.get<Transform>(missile).rotation == doctest::Approx(225));
    }
}
