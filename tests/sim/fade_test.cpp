#include "sim/components/sprite.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a dead sprite stays for the time of its fade") {
    World world;
    const Entity wreck = world.entities.create(Health{.max = 1, .fade = 2}, Sprite{}, Dead{});
    repeat(120, [&] { fade_system(world); });
    CHECK(world.entities.alive(wreck));
    fade_system(world);
    CHECK_FALSE(world.entities.alive(wreck));
}

TEST_CASE("of the dead without a sprite, only a ruin stays") {
    World world;
    const Entity missile = world.entities.create(Health{.max = 1}, Dead{});
    const Entity ruin = world.entities.create(Health{.max = 1, .remains = true}, Dead{});
    fade_system(world);
    CHECK_FALSE(world.entities.alive(missile));
    CHECK(world.entities.alive(ruin));
}
