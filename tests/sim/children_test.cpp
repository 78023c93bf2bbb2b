#include "sim/components/children.hpp"
#include "sim/components/gravity.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a child keeps an offset that turns and scales with its parent") {
    World world = world_with({blueprint("ship", Transform{.rotation = 90, .scale = 2},
                                        Children{{{Name{"a"}, Name{"pod"}, {0, -10}}}}),
                              blueprint("pod", Transform{})});
    const Entity ship = spawn(world, Name{"ship"}, {100, 100});
    const Entity pod = all_of(world, "pod").at(0);
    CHECK(near(world.position_of(pod), {120, 100}));
    world.entities.get<Transform>(ship).position = {300, 50};
    children_system(world);
    CHECK(near(world.position_of(pod), {320, 50}));
    CHECK(world.entities.get<Transform>(pod).full_scale() == 2);
}

TEST_CASE("a mode's child moves freely, and its own child follows it") {
    World world = world_with({blueprint("ship", Gravity{60}, Children{{{Name{"a"}, Name{"pod"}}}}),
                              blueprint("pod", Transform{})});
    world.entities.add(world.director, Children{{{Name{"a"}, Name{"ship"}, {100, 100}}}});
    spawn_children(world, world.director);
    run(world, 60);
    CHECK(near(world.position_of(all_of(world, "pod").at(0)), {100, 160}));
}
