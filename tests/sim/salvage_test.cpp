#include "sim/components/salvage.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

void salvage_after_kills(World& world, int kills) {
    world.events.clear();
    repeat(kills, [&] { world.report(EventKind::scored); });
    world.statistics.kills += kills;
    salvage_system(world);
}

} // namespace

TEST_CASE("every third kill gives a shot back, counted across ticks") {
    World world;
    world.entities.add(world.director, Salvage{.kills = 3});
    const Entity base = world.entities.create(Turret{.ammo = 9, .ammo_left = 0});
    for (const auto& [kills, shots] : {std::pair{2, 0}, {1, 1}, {0, 1}, {7, 3}}) {
        salvage_after_kills(world, kills);
        CHECK(world.entities.get<Turret>(base).ammo_left == shots);
    }
}

TEST_CASE("salvage goes to the emptiest standing turret, and overfills none") {
    World world;
    world.entities.add(world.director, Salvage{.kills = 1});
    const Entity ruin = world.entities.create(Turret{.ammo = 5, .ammo_left = 0}, Inert{});
    const Entity fuller = world.entities.create(Turret{.ammo = 5, .ammo_left = 4});
    const Entity emptier = world.entities.create(Turret{.ammo = 5, .ammo_left = 1});
    const auto shots_in = [&](Entity base) { return world.entities.get<Turret>(base).ammo_left; };
    salvage_after_kills(world, 2);
    CHECK(shots_in(fuller) == 4);
    CHECK(shots_in(emptier) == 3);
    salvage_after_kills(world, 10);
    CHECK(shots_in(fuller) == 5);
    CHECK(shots_in(emptier) == 5);
    CHECK(shots_in(ruin) == 0);
}
