#include "sim/components/resupply.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("turrets are refilled once they have been dry for the whole wait") {
    World world;
    world.entities.add(world.director, Resupply{.after = 0.5F});
    const Entity base = world.entities.create(Turret{.ammo = 7, .ammo_left = 0});
    repeat(30, [&] { resupply_system(world); });
    CHECK(world.entities.get<Turret>(base).ammo_left == 0);
    resupply_system(world);
    CHECK(world.entities.get<Turret>(base).ammo_left == 7);
    CHECK(count_events(world, EventKind::refilled) == 1);
}

TEST_CASE("a shot that is left holds back the resupply, unless it is in a ruin") {
    World world;
    world.entities.add(world.director, Resupply{.after = 0});
    const Entity dry = world.entities.create(Turret{.ammo = 7, .ammo_left = 0});
    const Entity other = world.entities.create(Turret{.ammo = 7, .ammo_left = 1});
    resupply_system(world);
    CHECK(world.entities.get<Turret>(dry).ammo_left == 0);
    world.entities.add<Inert>(other);
    resupply_system(world);
    CHECK(world.entities.get<Turret>(dry).ammo_left == 7);
}
