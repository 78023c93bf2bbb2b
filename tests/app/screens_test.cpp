#include "support/screens.hpp"

using namespace flakfall;

TEST_CASE_FIXTURE(Sitting, "Esc goes back one level, and never quits unasked") {
    shell.screens.restart_with<TitleScreen>(shell);
    press(Key::escape);
    CHECK(shows("QUIT FLAKFALL?"));
    press(Key::escape);
    CHECK(shows("PLAY"));
    press(Key::enter);
    wait(1);
    CHECK(shows("Click ahead of a missile"));
    press(Key::escape);
    CHECK(shows("PAUSED"));
    press(Key::escape);
    CHECK_FALSE(shows("PAUSED"));
    CHECK(shows("WAVE"));
}

TEST_CASE_FIXTURE(Sitting, "losing focus pauses, and nothing moves meanwhile") {
    shell.screens.restart_with<PlayScreen>(shell);
    wait(5);
    shell.screens.handle(FocusLost{});
    const Vec2 before = pictures_of(frame().field, "missile").at(0).position;
    wait(5);
    CHECK(pictures_of(frame().field, "missile").at(0).position == before);
}

TEST_CASE_FIXTURE(Sitting, "a lost game saves its score, and one key starts another") {
    shell.screens.restart_with<PlayScreen>(shell);
    for (int second = 0; second < 600 && !shows("GAME OVER"); ++second) {
        press(Key::character, 'n');
        wait(1);
    }
    CHECK(shows("NEW BEST SCORE"));
    CHECK(BestScores{home.path()}.best(shell.score_table()) > 0);
    press(Key::character, 'r');
    wait(1);
    CHECK(shows("WAVE 1"));
    CHECK(shows("BEST "));
}

TEST_CASE_FIXTURE(Sitting, "a bot's game is not scored") {
    shell.bot = Name{"regular"};
    shell.screens.restart_with<PlayScreen>(shell);
    wait(30);
    CHECK(shows("NOT SCORED"));
    shell.screens.clear();
    CHECK(shell.scores.best(shell.score_table()) == 0);
}

TEST_CASE_FIXTURE(Sitting, "a card is picked by a click, and a victory can go on endlessly") {
    shell.adopt(content_of(R"([mode.plain]
        victory.wave = 2
        upgrades.offers = 1
        tally.city_points = 1
        waves.endless.seconds = 0)"));
    shell.mode = Name{"plain"};
    shell.screens.restart_with<PlayScreen>(shell);
    wait(1);
    CHECK(shows("CHOOSE ONE"));
    click_at({640, 330});
    wait(3);
    CHECK(shows("VICTORY"));
    CHECK(shell.scores.best(shell.score_table()) == 2);
    click_on("GO ON ENDLESSLY");
    wait(1);
    press(Key::character, '1');
    wait(1);
    CHECK(shows("WAVE\nWAVE\n3\n"));
    shell.screens.clear();
    CHECK(shell.scores.best(shell.score_table()) == 3);
}

TEST_CASE_FIXTURE(Sitting, "a game from a chosen wave has that act's music, and is not scored") {
    shell.wave = 11;
    shell.screens.restart_with<PlayScreen>(shell);
    wait(1);
    CHECK(shows("11 / 20"));
    CHECK(shows("NOT SCORED"));
    CHECK(shell.music == Name{"storm"});
}

TEST_CASE_FIXTURE(Sitting,
                  "in Classic each button and key has its silo, unless one button is to pick") {
    shell.mode = Name{"classic"};
    // The silo that fires is the one with a shot fewer drawn under it.
    const auto silo_fired_by = [&](const WindowEvent& event) {
        shell.screens.restart_with<PlayScreen>(shell);
        wait(3);
        shell.pointer = {1050, 300};
        shell.screens.handle(event);
        wait(1);
        std::array<int, 3> stocks{};
        for (const Picture& shot : pictures_of(frame().field, "classic_ammo")) {
            ++stocks.at(static_cast<std::size_t>(shot.position.x / 86));
        }
        return std::ranges::find(stocks, 9) - stocks.begin() + 1;
    };
    int silo = 0;
    for (const auto& [button, key] :
         {std::pair{Button::left, 'a'}, {Button::middle, 's'}, {Button::right, 'd'}}) {
        CHECK(silo_fired_by(PointerPressed{{}, button}) == ++silo);
        CHECK(silo_fired_by(KeyPressed{Key::character, key}) == silo);
    }
    shell.screens.restart_with<TitleScreen>(shell);
    click_on("FIRE WITH: THREE BUTTONS");
    CHECK(Preferences{home.path()}.one_button());
    CHECK(silo_fired_by(PointerPressed{{}, Button::left}) > 1);
}
