#include "content/files/text_file.hpp"
#include "content/input_script.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/medals.hpp"
#include "support/loading.hpp"
using namespace flakfall;

namespace {

constexpr float fastest_pointer = 2200; // Units a second.
constexpr int ticks_between_clicks = 12;
constexpr int ticks_to_react = 30;

World begin_mission(const std::shared_ptr<const Rules>& rules, const Mission& mission) {
    return new_game(rules, {mission.mode, static_cast<std::uint64_t>(mission.seed), Name{"normal"},
                            mission.wave, 1, mission.name});
}

World idle_through(World world) {
    while (world.outcome == Outcome::playing && world.tick < 20'000) {
        run(world, 1);
    }
    return world;
}

World own_mission(const std::string& keys) {
    const auto rules = content_of(R"([mission.own]
        in_set = "first_steps"
        title = "Own"
        mode = "mission"
        sorties.one = { prefab = "rocket", at = 1, from = [40, 60], to = 640 }
        )" + keys)
                           ->rules;
    return begin_mission(rules, *find_named(rules->missions, Name{"own"}));
}

} // namespace

TEST_CASE("each mission's solution earns gold at a human pace, and doing nothing earns no medal") {
    const auto rules = load().content->rules;
    const std::filesystem::path solutions = project_root / "tests/fixtures/solutions";
    // A mission that failed to load would leave its solution over.
    CHECK(std::ssize(rules->missions) ==
          std::distance(std::filesystem::directory_iterator{solutions}, {}));
    REQUIRE_FALSE(rules->mission_sets.empty());

    for (const Mission& mission : rules->missions) {
        const std::string name{rules->names.spell(mission.name)};
        CAPTURE(name);
        World world = begin_mission(rules, mission);
        CHECK(idle_through(world).outcome == Outcome::lost);

        Problems problems;
        const auto source = read_text_file({solutions / (name + ".txt")}, problems);
        REQUIRE(source);
        const InputScript script = InputScript::parse(source, *rules, problems);
        std::int64_t last_move = 0;
        std::int64_t next_click = ticks_to_react;
        while (world.outcome == Outcome::playing && world.tick < 20'000) {
            const Vec2 before = world.input.players[0].aim();
            Input input{{world.input.players[0].continued()}};
            std::vector<Command> commands;
            script.play(world.tick, input, commands);
            const PlayerInput& player = input.players[0];
            if (player.aim() != before) {
                REQUIRE(distance(before, player.aim()) <=
                        fastest_pointer * to_seconds(static_cast<int>(
                                              world.tick - std::exchange(last_move, world.tick))) +
                            0.5F);
            }
            if (const int clicks = std::popcount(player.turrets) + (player.best_turret ? 1 : 0);
                clicks > 0) {
                REQUIRE(clicks == 1);
                REQUIRE(world.tick >= std::exchange(next_click, world.tick + ticks_between_clicks));
            }
            step(world, input);
        }
        CHECK(medal_of(world) == 3);
    }
}

TEST_CASE("a sortie keeps its time and course, and a medal needs those below it") {
    const World world =
        idle_through(own_mission("bronze.cities = 5\nsilver.damage = 49\ngold.cities = 1"));
    CHECK(health_of(world, all_of(world, "city").at(2)) == 50);
    CHECK(medal_of(world) == 1);
    CHECK(world.outcome == Outcome::won);
}

TEST_CASE("a mission starts with its ruins and upgrades, and can end by time or by a death") {
    const std::string goals = "bronze = {}\nsilver = {}\ngold = {}\n";
    const World start = own_mission(goals + "turrets = [0, 30]\nupgrades.repair_drone = 1");
    CHECK(start.entities.count<Turret>(Without<Inert>{}) == 5);
    CHECK(health_of(start, all_of(start, "turret_square").at(1)) == 30);
    CHECK(all_of(start, "drone_repair").size() == 1);
    CHECK(idle_through(own_mission(goals + "seconds = 2")).tick == 120);
    CHECK(medal_of(idle_through(own_mission(goals + "destroy = 'rocket'"))) == 0);
    CHECK(medal_of(
              idle_through(own_mission(goals + "cities = [100, 100, 10]\nprotect = 'city'"))) == 0);
    CHECK(medal_of(
              idle_through(own_mission(goals + "cities = [100, 100, 10]\ndestroy = 'city'"))) == 3);
}

TEST_CASE("a mission without a medal or with a mode that has no waves is refused") {
    check_refused("mission.aim_ahead.gold = false", {"gold is removed here"});
    check_refused("mission.aim_ahead.mode = 'classic'", {"has no waves"});
}
