#include "sim/actions/damage.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/medals.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

/// A mission of one second. Bronze asks for 2 kills, silver for 4, and gold for at most 3 shots.
World on_mission() {
    const auto rules = std::make_shared<Rules>();
    rules->missions.push_back(
        {.name = Name{"escort"},
         .seconds = 1,
         .protect = Name{"convoy"},
         .medal_targets = {MissionFigures{.kills = 2}, MissionFigures{.kills = 4},
                           MissionFigures{.shots = 3}}});
    World world = world_with({blueprint("convoy", Health{.max = 1})});
    world.rules = rules;
    world.setup.mission = Name{"escort"};
    return world;
}

} // namespace

TEST_CASE("when a mission's time is up, each medal also asks for the goals below it") {
    for (const auto& [kills, medal] : {std::pair{1, 0}, {2, 1}, {4, 3}}) {
        World world = on_mission();
        world.statistics.kills = kills;
        CHECK(run_until(world, medal > 0 ? EventKind::game_won : EventKind::game_lost) == 60);
        CHECK(medal_of(world) == medal);
    }
}

TEST_CASE("a mission is lost at once with what it protects") {
    World world = on_mission();
    world.statistics.kills = 4;
    deal_damage(world, place(world, "convoy", {}), 1, {});
    run(world, 1);
    CHECK(world.outcome == Outcome::lost);
}
