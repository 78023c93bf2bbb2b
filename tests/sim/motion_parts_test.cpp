#include "sim/components/children.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/orbit.hpp"
#include "sim/components/path.hpp"
#include "sim/components/spin.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("spin turns its speed in one second, though gravity would point it down") {
    World world;
    const Entity top = world.entities.create(Transform{.rotation = 180}, Spin{-90}, Gravity{10});
    run(world, ticks_per_second);
    CHECK(world.entities.get<Transform>(top).rotation == doctest::Approx(90).epsilon(0.001));
}

TEST_CASE("an orbit circles where it would be, and with gravity is a spiral") {
    World world;
    const Entity moon = world.entities.create(Transform{{100, 100}}, Orbit{30, 2});
    const Entity screw =
        world.entities.create(Transform{{300, 100}}, Orbit{30, 2, false}, Gravity{60});
    run(world, 1);
    CHECK(distance(world.entities.get<Transform>(moon).previous_position, world.position_of(moon)) <
          2);
    run(world, 29);
    CHECK(near(world.position_of(moon), {130, 100}));
    CHECK(near(world.position_of(screw), {270, 130}));
    run(world, 90);
    CHECK(near(world.position_of(screw), {300, 190}));
}

TEST_CASE("a child orbits or follows its path beside its moving parent") {
    World world =
        world_with({blueprint("moon", Transform{}, Orbit{30, 2}),
                    blueprint("scout", Transform{}, Path{{{0, -40}}, 40}),
                    blueprint("planet", Transform{}, Gravity{60},
                              Children{{{Name{"a"}, Name{"moon"}}, {Name{"b"}, Name{"scout"}}}})});
    place(world, "planet", {100, 100});
    run(world, 30);
    CHECK(near(world.position_of(all_of(world, "moon").at(0)), {130, 130}));
    CHECK(near(world.position_of(all_of(world, "scout").at(0)), {100, 110}));
}

TEST_CASE("a path keeps its speed round corners, and stops, repeats or removes") {
    World world;
    const auto walker = [&](PathEnd then, bool on_field = false) {
        return world.entities.create(Transform{{100, 100}},
                                     Path{{{45, 0}, {45, 45}}, 60, then, on_field});
    };
    const std::array all{walker(PathEnd::stop), walker(PathEnd::repeat), walker(PathEnd::remove),
                         walker(PathEnd::stop, true)};
    run(world, 60);
    CHECK(near(world.position_of(all[0]), {145, 115}));
    run(world, 40);
    CHECK(near(world.position_of(all[0]), {145, 145}));
    CHECK(near(world.position_of(all[1]), {145, 135}));
    CHECK_FALSE(world.entities.alive(all[2]));
    run(world, 200);
    CHECK(near(world.position_of(all[3]), {45, 45}));
}
