#include "sim/components/special.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

TEST_CASE_FIXTURE(GameWithoutWindow, "a button that is held keeps firing until it is let go") {
    app.screens.start_game();
    app.handle(platform::PointerPressed{{640, 200}});
    wait(1);
    app.handle(platform::Released{"mouse:left"});
    wait(2);
    CHECK(suspended().world().statistics.shots == 3);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a click does not end the fire that a key is holding") {
    app.screens.start_game();
    app.handle(key_event("Space"));
    click_at({640, 200});
    wait(2);
    CHECK(suspended().world().statistics.shots > 3);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "the press that starts a game holds no trigger") {
    app.screens.go_to_title();
    repeat(2, [&] { click_on("PLAY"); });
    app.handle(key_event("Space"));
    wait(2);
    CHECK(suspended().world().statistics.shots == 0);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "right click, E and a pad's X each use the special") {
    app.screens.start_game();
    SUBCASE("mouse") {
        click_at({640, 200}, platform::Button::right);
    }
    SUBCASE("keys") {
        press("E");
    }
    SUBCASE("pad") {
        app.handle(platform::PadPressed{0, "pad:x"});
    }
    wait(1);
    CHECK_FALSE(shows("PAUSED"));
    CHECK(suspended().world().mode_part<Special>()->charge_of(0) < 0.1F);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "where right click is the special, a mouse alone pauses by a button") {
    app.screens.start_game();
    click_at({1256, 696});
    CHECK(shows("PAUSED"));
}

TEST_CASE("saved bindings from before the special keep every control that they use") {
    const TempFolder home;
    home.write("settings.json",
               R"({"format": 1, "bindings": {"fire": ["mouse:right"], "pause": ["key:E"]}})");
    const storage::Bindings bindings = storage::Preferences{home.path()}.settings().bindings;
    CHECK(bindings.controls("fire") == std::vector<platform::Control>{"mouse:right"});
    CHECK(bindings.controls("special") ==
          std::vector<platform::Control>{"pad:x", "pad:rightshoulder"});
}
