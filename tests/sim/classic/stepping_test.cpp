#include "sim/classic/stepping.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a stride is the way over its octagonal length, cut to 256ths") {
    Stepping stepping;
    aim_steps(stepping, {0, 0}, {80, 100}); // 100 + 3/8 of 80 makes 130 steps.
    CHECK(stepping.stride == Vec2{157, 196} / 256);
}

TEST_CASE("a stepping shot takes its turret's steps a tick, and bursts once past its target") {
    World world = world_with({blueprint("burst", Transform{})});
    Stepping stepping{.steps = {3, 7}, .bursts_into = Name{"burst"}, .turret = 2};
    aim_steps(stepping, {50, 100}, {50, 86});
    const Entity shot = world.entities.create(Transform{{50, 100}}, stepping);
    repeat(2, [&] { stepping_system(world); });
    CHECK(world.position_of(shot) == Vec2{50, 86});
    stepping_system(world);
    CHECK_FALSE(world.entities.alive(shot));
    CHECK(world.position_of(all_of(world, "burst").at(0)) == Vec2{50, 85});
}
