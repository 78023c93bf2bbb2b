#include "sim/components/hitbox.hpp"
#include "sim/components/warhead.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a warhead strikes only the first of the player's things on its path") {
    World world;
    const auto add_at_height = [&](float y, Side side) {
        return world.entities.create(Transform{{100, y}}, Hitbox{20, side}, Health{100, 100});
    };
    const Entity city = add_at_height(400, Side::player);
    const Entity shield = add_at_height(300, Side::player);
    const Entity bomber = add_at_height(200, Side::enemy);
    world.entities.create(Transform{.position = {100, 500}, .previous_position = {100, 0}},
                          Warhead{30});
    warhead_system(world);
    health_system(world);
    CHECK(health_of(world, bomber) == 100);
    CHECK(health_of(world, shield) == 70);
    CHECK(health_of(world, city) == 100);
    CHECK(near(world.events.at(0).where, {100, 280}));
}

TEST_CASE("a warhead that meets nothing lands when it reaches the ground") {
    World world;
    world.entities.get<Mode>(world.director).ground = 600;
    const Entity above = world.entities.create(Transform{{100, 599}}, Warhead{30});
    const Entity down = world.entities.create(Transform{{200, 600}}, Warhead{30});
    warhead_system(world);
    CHECK(world.entities.alive(above));
    CHECK_FALSE(world.entities.alive(down));
    REQUIRE(count_events(world, EventKind::landed) == 1);
    CHECK(world.events.at(0).where == Vec2{200, 600});
}
