#include "sim/components/blast.hpp"
#include "sim/components/explosion.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("the dead leave a blast that is the next link of the chain") {
    World world = world_with({blueprint("burst", Blast{.radius = 40})});
    world.entities.create(Transform{{7, 8}}, Explosion{Name{"burst"}}, Died{{7, 8}, {.chain = 2}});
    world.entities.create(Transform{{90, 8}}, Explosion{Name{"burst"}});
    explosion_system(world);
    const std::vector<Entity> bursts = all_of(world, "burst");
    REQUIRE(bursts.size() == 1);
    CHECK(world.position_of(bursts[0]) == Vec2{7, 8});
    CHECK(world.entities.get<Blast>(bursts[0]).chain == 3);
}

TEST_CASE("a death too near the top leaves nothing") {
    World world = world_with({blueprint("burst", Blast{.radius = 40})});
    for (const Vec2 where : {Vec2{0, 49}, {0, 50}}) {
        world.entities.create(Transform{where}, Explosion{.prefab = Name{"burst"}, .highest = 50},
                              Died{where, {}});
    }
    explosion_system(world);
    REQUIRE(all_of(world, "burst").size() == 1);
    CHECK(world.position_of(all_of(world, "burst").at(0)) == Vec2{0, 50});
}
