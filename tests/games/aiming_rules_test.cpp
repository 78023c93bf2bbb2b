#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/turret.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("a lone gun fires every turret's shots, and the next in line takes over from its ruin") {
    World world =
        new_game(content_of("mode.plain = { turrets = 3, lone_gun = {} }")->rules, {Name{"plain"}});
    const std::vector<Entity> turrets = from_the_left<Turret>(world);
    const auto fired = [&](std::size_t index) {
        return world.entities.get<Turret>(turrets[index]).shots_fired;
    };
    const auto fire = [&] {
        click(world, {0, 500});
        run(world, 90);
    };
    repeat(9, fire);
    CHECK(fired(1) == 9);
    CHECK(ammo_left(world) == 6);
    deal_damage(world, turrets[1], 999, {});
    fire();
    CHECK(fired(0) + fired(2) == 1);
}

TEST_CASE("a shot that waits for the release bursts where it has got to, and one without a hold at "
          "its aim") {
    const auto content =
        content_of("prefab.shell.flight.until_release = true\nmode.plain.turrets = 1");
    const auto height_of_burst = [&](int ticks_held) {
        World world = new_game(content->rules, {Name{"plain"}});
        Input input = Input::aiming_at({500, 400});
        input.players[0].best_turret = true;
        while (all_of(world, "burst").empty()) {
            input.players[0].held = world.tick < ticks_held;
            step(world, input);
            input.players[0].best_turret = false;
        }
        return world.position_of(all_of(world, "burst")[0]).y;
    };
    CHECK(height_of_burst(0) == 400);
    CHECK(height_of_burst(7) == doctest::Approx(500));
    CHECK(height_of_burst(37) == doctest::Approx(200));
    CHECK(height_of_burst(9999) == doctest::Approx(-10).epsilon(1));
}

TEST_CASE("reactions tell the two sides of the skyline apart, and hear a threat cross it once") {
    World world = new_game(content_of(R"([mode.plain]
        skyline = 300
        on.low = { when = "killed", sky = "low", scrap = 1 }
        on.high = { when = "killed", sky = "high", scrap = 10 }
        on.over = { when = "crossed", scrap = 100 }
        on.fine = { when = "landed", scrap = -1000 })")
                               ->rules,
                           {Name{"plain"}});
    for (const float y : {100.0F, 400.0F, 500.0F}) {
        deal_damage(world, place(world, "rocket", {y, y}), 1, {.chain = 1});
    }
    run(world, 1);
    CHECK(world.statistics.scrap == 12);
    place(world, "rocket", {900, 280});
    run(world, 60);
    CHECK(world.statistics.scrap == 112);
    run(world, 300);
    CHECK(world.statistics.scrap == 0);
    CHECK(world.statistics.scrap_earned == 112);
}

TEST_CASE("each of two players has the turrets and the special of their own battery") {
    World world = new_game(plain_content()->rules, {.mode = Name{"siege"},
                                                    .players = 2,
                                                    .battery = Name{"flak"},
                                                    .second_battery = Name{"mines"}});
    const std::vector<Entity> turrets = from_the_left<Turret>(world);
    CHECK(world.prefab_of(turrets[2]) == Name{"turret_round"});
    CHECK(world.prefab_of(turrets[3]) == Name{"turret_magnet"});
    CHECK(world.prefab_of(turrets[5]) == Name{"turret_minelayer"});
    CHECK(world.entities.get<Turret>(turrets[2]).calibre > 100);
    CHECK(world.entities.get<Turret>(turrets[3]).calibre == 100);
    for (const std::size_t player : {0U, 1U}) {
        World copy = world;
        Input input = Input::aiming_at({640, 300});
        input.players[player].special = true;
        step(copy, input);
        CHECK(all_of(copy, "blast").empty() == (player == 1));
        CHECK(all_of(copy, "sky_mine").empty() == (player == 0));
    }
}

TEST_CASE("a battery also replaces a turret that the mode places as a child") {
    const World world = new_game(content_of(R"([mode.placed]
        extends = "siege"
        turrets = 0
        children.gun = { prefab = "turret_square", offset = [200, 660] })")
                                     ->rules,
                                 {.mode = Name{"placed"}, .battery = Name{"rail"}});
    CHECK(all_of(world, "turret_rail").size() == 1);
    CHECK(all_of(world, "turret_square").empty());
}
