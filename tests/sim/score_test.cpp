#include "sim/components/score.hpp"
#include "sim/components/target.hpp"
#include "sim/siege/medals.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a kill is worth its points, times its chain up to the limit, times the multiplier") {
    World world;
    world.entities.get<Mode>(world.director).chain_limit = 3;
    world.entities.get<PlayState>(world.director).score_multiplier = 5;
    world.entities.create(Score{10}, Died{{}, {.chain = 2}});
    world.entities.create(Score{100}, Died{{}, {.chain = 7}});
    score_system(world);
    CHECK(world.score == 10 * 2 * 5 + 100 * 3 * 5);
    CHECK(world.statistics.kills == 2);
    CHECK(world.statistics.longest_chain == 7);
}

TEST_CASE("a kill by the enemy, or one too low, is worth nothing") {
    World world;
    world.entities.create(Score{1}, Died{{}, {.chain = 0}});
    world.entities.create(Score{.points = 10, .lowest = 500}, Died{{0, 501}, {.chain = 1}});
    world.entities.create(Score{.points = 100, .lowest = 500}, Died{{0, 500}, {.chain = 1}});
    score_system(world);
    CHECK(world.score == 100);
    CHECK(world.statistics.kills == 1);
}

TEST_CASE("damage to targets is counted, until the game is over") {
    World world;
    world.entities.create(Target{}, Damaged{30, {}, {}});
    world.entities.create(Damaged{5, {}, {}});
    score_system(world);
    CHECK(world.statistics.damage == 30);
    world.outcome = Outcome::lost;
    score_system(world);
    CHECK(world.statistics.damage == 30);
}

TEST_CASE("figures past a million are achieved in full, and spoil no medal without a limit") {
    World world;
    world.score = 5'000'000'000;
    world.statistics.shots = 2'000'000;
    world.tick = std::int64_t{3'000'000} * ticks_per_second;
    world.entities.create(Target{}, Damaged{1'000'000'000, {}, {}});
    repeat(3, [&] { score_system(world); });
    const MissionFigures done = achieved(world);
    CHECK(done.score == 5'000'000'000);
    CHECK(done.shots == 2'000'000);
    CHECK(done.damage == 3'000'000'000);
    CHECK(done.seconds == 3'000'000);
    CHECK(meets(done, {.score = 2'000'000}));
    CHECK_FALSE(meets(done, {.damage = 999'999}));
}
