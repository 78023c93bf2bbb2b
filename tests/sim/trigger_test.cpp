#include "sim/components/owner.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a key orders its turret to fire at the aim, kept within the mode's limits") {
    World world;
    world.entities.get<Mode>(world.director).aim_to = {1000, 500};
    const Entity first = world.entities.create(Turret{.ammo = 1, .number = 1});
    const Entity second = world.entities.create(Turret{.ammo = 1, .number = 2});
    world.input = Input::aiming_at({300, 650});
    world.input.players[0].fire_turret(2);
    trigger_system(world);
    CHECK_FALSE(world.entities.has<Fire>(first));
    REQUIRE(world.entities.has<Fire>(second));
    CHECK(world.entities.get<Fire>(second).target == Vec2{300, 500});
}

TEST_CASE("a player cannot fire the other's turret, except on their turn") {
    World world;
    const Entity base = world.entities.create(Turret{.ammo = 1, .number = 1}, Owner{0});
    world.input.players[1].aim_at({40, 50});
    world.input.players[1].fire_turret(1);
    trigger_system(world);
    CHECK_FALSE(world.entities.has<Fire>(base));
    CHECK(world.events.at(0).refusal == Refusal::no_turret);

    world.entities.get<PlayState>(world.director).turns = Turns{.player = 1};
    trigger_system(world);
    REQUIRE(world.entities.has<Fire>(base));
    CHECK(world.entities.get<Fire>(base).target == Vec2{40, 50});
}

TEST_CASE("a click during a cease-fire is refused where it aimed") {
    World world;
    const Entity base = world.entities.create(Turret{.ammo = 1});
    world.entities.get<PlayState>(world.director).cease_fire = true;
    world.input = Input::aiming_at({40, 50});
    world.input.players[0].best_turret = true;
    trigger_system(world);
    CHECK_FALSE(world.entities.has<Fire>(base));
    CHECK(world.events.at(0).refusal == Refusal::cease_fire);
    CHECK(world.events.at(0).where == Vec2{40, 50});
}
