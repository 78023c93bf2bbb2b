#include "sim/components/blast.hpp"
#include "sim/components/downpour.hpp"
#include "sim/components/gravity.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

/// Twenty missiles and a blast for every five, in a sky of 100 by 100.
World rainy_world(float room) {
    World world =
        world_with({blueprint("drop", Gravity{60}), blueprint("burst", Blast{.radius = 4})});
    world.entities.get<Mode>(world.director) = {.field = {100, 120}, .ground = 100, .missiles = 20};
    world.entities.add(world.director, Downpour{Name{"drop"}, Name{"burst"}, 5, room});
    return world;
}

} // namespace

TEST_CASE("a downpour fills the sky, and replaces a dead missile from the top") {
    World world = rainy_world(0);
    downpour_system(world);
    CHECK(all_of(world, "drop").size() == 20);
    CHECK(all_of(world, "burst").size() == 4);

    world.entities.add<Inert>(all_of(world, "drop").at(0));
    ++world.tick;
    downpour_system(world);
    REQUIRE(all_of(world, "drop").size() == 21);
    CHECK(world.position_of(all_of(world, "drop").back()).y == 0);
    CHECK(all_of(world, "burst").size() == 4);
}

TEST_CASE("a downpour that needs four times the sky is half as large and half as fast") {
    World world = rainy_world(2000);
    downpour_system(world);
    const Entity drop = all_of(world, "drop").at(0);
    CHECK(world.entities.get<Gravity>(drop).fall_speed() == 30);
    CHECK(world.entities.get<Transform>(drop).full_scale() == 0.5F);
    CHECK(world.entities.get<Transform>(all_of(world, "burst").at(0)).full_scale() == 0.5F);
}
