#include "app/screens/play/play_screen.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "support/game_without_window.hpp"

#include <string>
#include <vector>

using namespace flakfall;

namespace {

/// At the first tick of a result, which is a won game's or a mission's.
struct JustEnded : GameWithoutWindow {
    explicit JustEnded(bool mission = false) {
        app.adopt(content_of(R"([mode.plain]
            victory.wave = 1
            waves.endless.seconds = 0
            [mission.breather]
            in_set = "first_steps"
            title = "Breather"
            mode = "mission"
            seconds = 1
            bronze.cities = 1
            silver.damage = 0
            gold.kills = 1)"));
        app.next.choice.mode = Name{"plain"};
        app.next.choice.mission = mission ? Name{"breather"} : Name{};
        app.screens.start_game();
        for (int ticks = 0; is_playing(); ++ticks) {
            REQUIRE(ticks < 6000);
            app.screens.update(tick_seconds);
        }
    }

    bool is_playing() const { return app.screens.top().hides_the_rest(); }

    void mash(const platform::WindowEvent& shot, int a_second, int seconds) {
        repeat(a_second * seconds, [&] {
            app.handle(shot);
            repeat(60 / a_second, [&] { app.screens.update(1.0 / 60); });
        });
    }
};

} // namespace

TEST_CASE("a result stays while the player goes on firing, and answers once they have stopped") {
    const std::vector<platform::WindowEvent> shots{
        platform::PointerPressed{{640, 500}}, key_event("Space"), key_event("Return"),
        platform::PadPressed{0, "pad:a", platform::Key::enter},
        platform::PadPressed{0, "pad:b", platform::Key::escape}};
    for (const bool mission : {false, true}) {
        for (const platform::WindowEvent& shot : shots) {
            for (const int a_second : {2, 10}) {
                JustEnded game{mission};
                game.mash(shot, a_second, 6);
                CHECK(game.shows(mission ? "SILVER" : "VICTORY"));
                CHECK(game.shows("Stop firing"));
                CHECK_FALSE(game.shows("AGAIN"));
                game.wait(1);
                game.click_on(mission ? "TRY AGAIN" : "PLAY AGAIN");
                CHECK(game.is_playing());
            }
        }
    }
}

TEST_CASE_FIXTURE(JustEnded, "a frame that stalls does not count as having stopped firing") {
    mash(key_event("Space"), 5, 4);
    app.screens.update(5);
    press("Space");
    CHECK(shows("VICTORY"));
}

TEST_CASE_FIXTURE(JustEnded, "a late pause does not leave the result, nor does R if it fires") {
    app.profile.preferences.change(
        [](storage::Settings& settings) { settings.bindings.set("fire", {"key:R"}); });
    press("Escape");
    mash(key_event("R"), 5, 4);
    CHECK(shows("VICTORY"));
    press("Escape");
    CHECK(shows("CAREER"));
}

TEST_CASE_FIXTURE(JustEnded, "aiming neither moves a result's selection nor keeps its menu shut") {
    mash(key_event("Right"), 3, 3);
    wait(1);
    press("Return");
    CHECK(is_playing());
    CHECK_FALSE(shows("WAVE\n1\n")); // It went on endlessly, which is the first item.
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a winning replay ends on the score with its victory bonus") {
    app.adopt(content_of(R"([mode.plain]
        victory = { wave = 1, city_points = 54321 }
        waves.endless.seconds = 0)"));
    play::Match match{app.ui.content, {Name{"plain"}}, nullptr};
    while (match.world().outcome == Outcome::playing) {
        REQUIRE(match.world().tick < 6000);
        match.tick();
    }
    app.screens.watch(Playback{match.replay()});
    wait(30);
    CHECK(shows("SCORE\n54,321"));
}
