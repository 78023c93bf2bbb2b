#include "sim/actions/damage.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/boss.hpp"
#include "sim/siege/run_log.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("no damage skips a phase that lasts, and its call brings the place's own threats") {
    World world = new_game(content_of(R"([mode.plain]
        place = "here"
        waves = { introduction = 600, lull = 600, 1 = { seconds = 0, boss = "giant" } }
        [place.here]
        threats.rocket_quick = 1
        [status.shielded]
        tint = "#ffffff"
        [prefab.giant]
        threat = {}
        boss = {}
        health.max = 100
        controllers.phases = {}
        phases.run = { below = 0.5, lasts = 2, status = "shielded", calls = 3 })")
                               ->rules,
                           {Name{"plain"}});
    run(world, 5);
    const Entity giant = all_of(world, "giant").at(0);
    const auto pound = [&](int ticks) {
        repeat(ticks, [&] {
            deal_damage(world, giant, 999, {});
            run(world, 1);
        });
    };
    pound(115);
    CHECK(health_of(world, giant) == 50);
    CHECK(has_status(world, giant, Name{"shielded"}));
    CHECK(all_of(world, "rocket_quick").size() == 3);
    run(world, 10);
    CHECK_FALSE(has_status(world, giant, Name{"shielded"}));
    pound(1);
    CHECK(count_events(world, EventKind::died) == 1);
}

TEST_CASE("each last boss lasts 40 seconds against any damage, and comes down into the field") {
    for (const std::string name : {"boss_citadel", "boss_meteor"}) {
        CAPTURE(name);
        const auto content = content_of("prefab.city.health.max = 1000000\nmode.siege.waves.20 = { "
                                        "budget = 0, bosses = [], boss = '" +
                                        name + "' }");
        World world =
            new_game(content->rules, {.mode = Name{"siege"}, .wave = 20, .place = Name{"plain"}});
        float lowest = 0;
        for (; run_log(world).waves.empty() || !run_log(world).waves[0].cleared; run(world, 1)) {
            REQUIRE(world.tick < 60 * ticks_per_second);
            for (const Entity boss : all_of(world, name)) {
                deal_damage(world, boss, 999, {});
                lowest = std::max(lowest, world.position_of(boss).y);
            }
        }
        CHECK(run_log(world).waves[0].boss_ticks >= 40 * ticks_per_second);
        CHECK(lowest > 220);
    }
}
