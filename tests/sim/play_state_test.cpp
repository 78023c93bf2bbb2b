#include "sim/classic/rounds.hpp"
#include "sim/siege/waves.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("rulings do not outlast the rules that made them") {
    World world;
    world.entities.get<PlayState>(world.director) = {.cease_fire = true, .score_multiplier = 4};
    play_state_system(world);
    CHECK_FALSE(world.play_state().cease_fire);
    CHECK(world.play_state().score_multiplier == 1);
}

TEST_CASE("rounds rule the wave's multiplier and whose turn it is") {
    World world;
    world.wave = 2;
    world.score = 750;
    world.entities.add(world.director, Rounds{.multiplier = {1, 3, 5}, .turn = 1});
    play_state_system(world);
    CHECK(world.play_state().score_multiplier == 3);
    REQUIRE(world.play_state().turns.has_value());
    CHECK(world.play_state().turns->player == 1);
    CHECK(world.play_state().turns->scores == std::array<std::int64_t, 2>{0, 750});
}

TEST_CASE("waves rule a cease-fire once the attack is over") {
    World world;
    world.entities.add(world.director, Waves{.phase = WavePhase::attack});
    play_state_system(world);
    CHECK_FALSE(world.ceases_fire());
    world.entities.get<Waves>(world.director).phase = WavePhase::tally;
    play_state_system(world);
    CHECK(world.ceases_fire());
}
