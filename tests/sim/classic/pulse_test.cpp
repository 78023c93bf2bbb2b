#include "sim/classic/pulse.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a pulse holds each radius for its period, and then goes") {
    World world;
    const Entity pulse = world.entities.create(Transform{}, Pulse{.radii = {2, 9, 4}, .every = 2});
    std::vector<int> reach;
    repeat(6, [&] {
        pulse_system(world);
        reach.push_back(world.entities.get<Pulse>(pulse).reach);
    });
    CHECK(reach == std::vector{2, 2, 9, 9, 4, 4});
    pulse_system(world);
    CHECK_FALSE(world.entities.alive(pulse));
}

TEST_CASE("a pulse hits what is within its octagon, once") {
    World world;
    const auto add_at = [&](Vec2 position) {
        return world.entities.create(Transform{position}, Hitbox{1}, Health{10, 10});
    };
    const Entity inside = add_at({8, 7});  // 8 + 3/8 of 7 is 10, rounded down.
    const Entity outside = add_at({8, 8}); // 11.
    world.entities.create(Transform{}, Pulse{.radii = {10, 10}, .damage = 3});
    repeat(2, [&] { pulse_system(world); });
    health_system(world);
    CHECK(health_of(world, inside) == 7);
    CHECK(health_of(world, outside) == 10);
}
