#include "sim/components/children.hpp"
#include "sim/components/timer.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("timers that remove themselves during the query disturb no other") {
    World world;
    std::vector<Entity> entities;
    for (int index = 0; index < 10; ++index) {
        entities.push_back(world.entities.create(Timer{index % 2 == 0 ? 0.5F : 1.0F}));
    }
    repeat(29, [&] { timer_system(world); });
    CHECK(world.entities.count<Timer>() == 10);
    timer_system(world);
    CHECK(world.entities.count<Timer>() == 5);
    world.entities.each<Timer>([](const Timer& timer) { CHECK(timer.ticks == 30); });
    CHECK(world.entities.alive(entities[0]));
}

TEST_CASE("a timer can remove its entity, children and all") {
    World world = world_with(
        {blueprint("parent", Timer{0.1F, TimerEnd::remove}, Children{{{Name{"a"}, Name{"child"}}}}),
         blueprint("child", Timer{0.1F})});
    spawn(world, Name{"parent"}, {});
    run(world, 6);
    CHECK(world.entities.count<Origin>() == 0);
}

TEST_CASE("a repeating timer spawns where it is") {
    World world = world_with({blueprint("egg", Transform{})});
    world.entities.create(Transform{{7, 8}}, Timer{1, TimerEnd::repeat, Name{"egg"}, 2});
    run(world, 3 * ticks_per_second);
    REQUIRE(all_of(world, "egg").size() == 6);
    CHECK(world.position_of(all_of(world, "egg").back()) == Vec2{7, 8});
}

TEST_CASE("a prefab that spawns itself without end is named, and stops at the limit") {
    World world = world_with({blueprint("rabbit", Timer{0, TimerEnd::repeat, Name{"rabbit"}})});
    spawn(world, Name{"rabbit"}, {});
    run(world, 20);
    CHECK(world.runaway == Name{"rabbit"});
    CHECK(world.entities.size() == static_cast<std::size_t>(world.mode().most_entities));
}
