#include "app/controls/stick_aim.hpp"
#include "sim/actions/players.hpp"
#include "support/game_without_window.hpp"
using namespace flakfall;

TEST_CASE("a stick has a round dead zone, a curve, and reaches full speed") {
    const storage::Settings settings{.dead_zone = 20, .response_curve = 200};
    CHECK(app::stick_response({0.14F, 0.14F}, settings) == Vec2{});
    CHECK(app::stick_response({0.575F, 0}, settings).x == doctest::Approx(0.25));
    CHECK(length(app::stick_response({1, 1}, settings)) == doctest::Approx(1));
}

TEST_CASE("sensitivity, the precision button and the slow-down each scale the crosshair's speed") {
    World world = plain_world();
    world.entities.create(Transform{{500, 300}}, Hitbox{5});
    const Feel feel{.aim_speed = 1, .precise_aim = 0.25F, .aim_near_threats = 0.5F};
    const auto speed = [&](const storage::Settings& settings, Vec2 aim, bool precise = false) {
        return doctest::Approx(
            app::StickAim{}
                .travel({.tilt{1, 0}, .precise = precise}, aim, 1, world, settings, feel)
                .x);
    };
    CHECK(speed({}, {500, 300}) == 1000);
    CHECK(speed({.sensitivity = 200}, {}) == 2000);
    CHECK(speed({}, {}, true) == 250);
    CHECK(speed({.slow_near_threats = true}, {520, 300}) == 500);
    CHECK(speed({.slow_near_threats = true}, {900, 300}) == 1000);
}

TEST_CASE_FIXTURE(
    GameWithoutWindow,
    "at any shape of window a shot goes to the crosshair, and the whole field is in reach") {
    for (const char* mode : {"sandbox", "classic"}) {
        for (const Vec2 window : {Vec2{800, 600}, {3840, 1080}, {600, 1000}, {64, 64}}) {
            app.next.choice.mode = Name{mode};
            app.ui.window_size = window;
            app.screens.start_game();
            const Vec2 pixel = window * 0.45F;
            click_at(pixel);
            const std::vector<Picture> crosshairs = pictures_of(frame().overlay, "crosshair");
            CHECK((crosshairs.empty() ||
                   near(Viewport{overlay_size, window}.to_pixels(crosshairs[0].position), pixel)));
            app.screens.update(0.02);
            app.handle(platform::PointerMoved{{0, 0}});
            app.screens.update(0.02);
            app.handle(platform::PointerMoved{window});
            app.screens.update(0.02);
            Playback game{suspended().replay(), &app.ui.rules()};
            const World& world = game.world();
            game.advance();
            CHECK(distance(view::field_viewport(world, window).to_pixels(aim_of(world, 0)), pixel) <
                  0.5F);
            game.advance();
            CHECK(aim_of(world, 0) == within_aim(world, {}));
            game.advance();
            CHECK(aim_of(world, 0) == within_aim(world, world.mode().field));
            app.profile.records.replays.close_run(game.replay().notes.id,
                                                  game.replay().notes.ticks);
        }
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "keys alone aim and fire, and are forgotten when the focus goes") {
    app.next.choice.mode = Name{"sandbox"};
    app.screens.start_game();
    app.handle(key_event("Left"));
    repeat(3, [&] { app.screens.update(0.1); });
    press("Space");
    app.screens.update(0.1);
    app.handle(platform::FocusLost{});
    press("Escape");
    wait(3);
    const Playback game = suspended();
    CHECK(game.world().statistics.shots == 1);
    CHECK(aim_of(game.world(), 0).x == doctest::Approx(250).epsilon(0.3));
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "two players have a crosshair and a side each, and their game replays") {
    app.next.choice.players = 2;
    app.handle(platform::PadPlugged{0});
    app.screens.start_game();
    click_at({1200, 100});
    app.handle(platform::StickMoved{0, {-1, 0}});
    wait(1);
    app.handle(platform::PadPressed{0, "pad:a"});
    app.handle(platform::Released{"pad:a"});
    wait(1);
    press("Return");
    wait(1);
    CHECK(pictures_of(frame().overlay, "crosshair").size() == 2);
    const Playback game = suspended();
    std::vector<int> fired;
    game.world().entities.each_in_order<Turret>(
        [&](const Turret& turret) { fired.push_back(turret.shots_fired); });
    CHECK(fired == std::vector{0, 0, 1, 2, 0, 0});
    CHECK(aim_of(game.world(), 0) == Vec2{1200, 100});
    CHECK(aim_of(game.world(), 1).x == 0);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "an action is rebound from the menu, and the two actions swap keys") {
    app.screens.go_to_title();
    click_on("SETTINGS");
    click_on("CONTROLS");
    press("Return");
    press("W");
    const storage::Bindings saved = storage::Preferences{folder}.settings().bindings;
    CHECK(saved.controls("fire", platform::InputDevice::keyboard) ==
          std::vector<platform::Control>{"key:W"});
    CHECK(saved.does("key:Space", "aim_up"));
    CHECK(saved.does("pad:a", "fire"));
    app.screens.start_game();
    for (const char* key : {"W", "Space"}) {
        press(key);
        wait(1);
    }
    CHECK(suspended().world().statistics.shots == 1);
}

TEST_CASE("every usual control exists") {
    for (const storage::ActionType& action : storage::action_types()) {
        CHECK_MESSAGE(std::ranges::all_of(action.usual, platform::is_control), action.name);
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a mouse alone can pause, unless its right button has other work") {
    app.next.choice.mode = Name{"sandbox"};
    for (const bool bound : {false, true}) {
        app.profile.preferences.change([&](storage::Settings& settings) {
            settings.bindings.set("fire", {bound ? "mouse:right" : "mouse:left"});
        });
        app.screens.start_game();
        click_at({300, 300}, platform::Button::right);
        CHECK(shows("PAUSED") != bound);
    }
}
