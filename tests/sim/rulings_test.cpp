#include "sim/classic/rounds.hpp"
#include "sim/siege/waves.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("rulings do not outlast the rules that made them") {
    World world;
    world.entities.get<Rulings>(world.director) = {.cease_fire = true, .score_multiplier = 4};
    rulings_system(world);
    CHECK_FALSE(world.rulings().cease_fire);
    CHECK(world.rulings().score_multiplier == 1);
}

TEST_CASE("rounds rule the wave's multiplier and whose turn it is") {
    World world;
    world.wave = 2;
    world.score = 750;
    world.entities.add(world.director, Rounds{.multiplier = {1, 3, 5}, .turn = 1});
    rulings_system(world);
    CHECK(world.rulings().score_multiplier == 3);
    REQUIRE(world.rulings().turns.has_value());
    CHECK(world.rulings().turns->player == 1);
    CHECK(world.rulings().turns->scores == std::array<std::int64_t, 2>{0, 750});
}

TEST_CASE("waves rule a cease-fire once the attack is over") {
    World world;
    world.entities.add(world.director, Waves{.phase = WavePhase::attack});
    rulings_system(world);
    CHECK_FALSE(world.ceases_fire());
    world.entities.get<Waves>(world.director).phase = WavePhase::tally;
    rulings_system(world);
    CHECK(world.ceases_fire());
}
