#include "sim/actions/damage.hpp"
#include "sim/components/children.hpp"
#include "sim/components/sprite.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("damage adds up within a tick, and its event lives for one") {
    World world;
    const Entity city = world.entities.create(Transform{{5, 6}}, Health{100, 100});
    deal_damage(world, city, 10, {.id = 8});
    deal_damage(world, city, 20, {.id = 4});
    run(world, 1);
    CHECK(world.entities.get<Health>(city).current == 70);
    const Damaged damaged = world.entities.get<Damaged>(city);
    CHECK(damaged.amount == 30);
    CHECK(damaged.where == Vec2{5, 6});
    CHECK(damaged.by.id == 4);
    run(world, 1);
    CHECK_FALSE(world.entities.has<Damaged>(city));
    CHECK(world.entities.get<Health>(city).current == 70);
}

TEST_CASE("several die on one tick, each once") {
    World world;
    std::vector<Entity> victims;
    repeat(5, [&] { victims.push_back(world.entities.create(Health{1, 1}, Sprite{})); });
    for (const int expected_deaths : {5, 0}) {
        for (const Entity victim : victims) {
            deal_damage(world, victim, 3, {});
        }
        run(world, 1);
        CHECK(count_events(world, EventKind::died) == expected_deaths);
        CHECK(world.entities.count<Died>() == expected_deaths);
    }
}

TEST_CASE("the dead fade for half a second, or go at once without a sprite") {
    World world;
    const Entity seen = world.entities.create(Health{1, 1}, Sprite{}, Damage{1});
    const Entity unseen = world.entities.create(Health{1, 1}, Damage{1});
    run(world, 1);
    CHECK_FALSE(world.entities.alive(unseen));
    run(world, 29);
    CHECK(world.entities.alive(seen));
    run(world, 1);
    CHECK_FALSE(world.entities.alive(seen));
}

TEST_CASE("a maximum of 0 cannot die") {
    World world;
    const Entity rock = world.entities.create(Health{0, 0}, Damage{99});
    run(world, 60);
    CHECK(world.entities.alive(rock));
    CHECK_FALSE(world.entities.has<Dead>(rock));
}

TEST_CASE("healing stops at the maximum") {
    World world;
    const Entity city = world.entities.create(Health{90, 100}, Heal{50});
    health_system(world);
    CHECK(world.entities.get<Health>(city).current == 100);
}

TEST_CASE("a ruin stays with its children out of play, until it is revived") {
    World world = world_with({blueprint("base", Health{.max = 10, .remains = true},
                                        Children{{{Name{"a"}, Name{"gun"}}}}),
                              blueprint("gun", Transform{})});
    const Entity base = spawn(world, Name{"base"}, {});
    const Entity gun = all_of(world, "gun").at(0);
    deal_damage(world, base, 10, {});
    run(world, 200);
    world.entities.add(base, Heal{5});
    run(world, 1);
    CHECK(world.entities.get<Health>(base).current == 0);
    CHECK(world.entities.has<Inert>(gun));

    world.entities.add(base, Revive{4});
    run(world, 1);
    CHECK(world.entities.has<Revived>(base));
    CHECK(world.entities.get<Health>(base).current == 4);
    CHECK_FALSE(world.entities.has<Inert>(gun));
}
