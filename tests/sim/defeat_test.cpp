#include "sim/components/city.hpp"
#include "sim/components/defeat.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("the game is lost with the last city, and says so once") {
    World world;
    world.entities.add(world.director, Defeat{.had_cities = true});
    world.entities.create(Turret{});
    world.entities.create(City{}, Inert{});
    const Entity last = world.entities.create(City{});
    defeat_system(world);
    CHECK(world.outcome == Outcome::playing);
    world.entities.add<Inert>(last);
    repeat(2, [&] { defeat_system(world); });
    CHECK(world.outcome == Outcome::lost);
    CHECK(count_events(world, EventKind::game_lost) == 1);
}

TEST_CASE("a game that never had cities is lost with the last turret") {
    World world;
    world.entities.add(world.director, Defeat{.had_cities = false});
    const Entity last = world.entities.create(Turret{});
    defeat_system(world);
    CHECK(world.outcome == Outcome::playing);
    world.entities.add<Inert>(last);
    defeat_system(world);
    CHECK(world.outcome == Outcome::lost);
}

TEST_CASE("a mode without defeat goes on among ruins") {
    World world;
    world.entities.create(City{}, Inert{});
    defeat_system(world);
    CHECK(world.outcome == Outcome::playing);
}
