#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

std::string mods_of(const app::App& app, std::string_view mode) {
    return storage::table_for({.mods = fingerprint_of(*app.ui.content, mode)}, app.ui.rules()).mods;
}

} // namespace

TEST_CASE_FIXTURE(GameWithoutWindow, "Esc goes back one level, and never quits unasked") {
    app.screens.go_to_title();
    press("Escape");
    CHECK(shows("QUIT FLAKFALL?"));
    press("Escape");
    CHECK(shows("PLAY"));
    click_on("PLAY");
    press("Return");
    press("Escape");
    CHECK(shows("CHOOSE A GAME"));
    repeat(2, [&] { press("Return"); });
    wait(1);
    CHECK(shows("Aim: W A S D   ·   Fire: Space"));
    app.handle(platform::PointerMoved{{1, 1}});
    CHECK(shows("Fire: Left click"));
    press("Escape");
    CHECK(shows("PAUSED"));
    press("Escape");
    CHECK_FALSE(shows("PAUSED"));
    CHECK(shows("WAVE"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "losing focus pauses, and nothing moves meanwhile") {
    app.screens.start_game();
    wait(5);
    app.handle(platform::FocusLost{});
    const Vec2 before = pictures_of(frame().field, "missile").at(0).position;
    wait(5);
    CHECK(pictures_of(frame().field, "missile").at(0).position == before);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a lost game saves its score, and one key starts another") {
    app.screens.start_game();
    for (int second = 0; second < 600 && !shows("GAME OVER"); ++second) {
        press("N");
        wait(1);
    }
    CHECK(shows("NEW BEST SCORE"));
    CHECK(storage::Scores{folder}.best(
              {"siege", "normal", 1, false, mods_of(app, "siege"), "", "flak", 2}) > 0);
    press("R");
    wait(1);
    CHECK(shows("WAVE 1"));
    CHECK(shows("\nBEST\n"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a bot's game is not scored") {
    app.next.choice.bot = Name{"regular"};
    app.screens.start_game();
    wait(30);
    CHECK(shows("NOT SCORED"));
    app.screens.clear();
    CHECK(app.profile.records.scores.tables().empty());
    CHECK(app.profile.records.replays.ids(storage::ReplayStore::Kind::finished).size() == 1);
    CHECK_FALSE(app.profile.records.replays.run_to_continue());
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a card is picked by a click, and a victory can go on endlessly") {
    app.adopt(content_of(R"([mode.plain]
        victory.wave = 2
        upgrades.offers = 1
        tally.city_points = 1
        waves.endless.seconds = 0)"));
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    wait(1);
    CHECK(shows("CHOOSE ONE"));
    click_at({640, 330});
    wait(8);
    CHECK(shows("VICTORY"));
    const storage::ScoreTable table{"plain", "normal", 1, false, mods_of(app, "plain")};
    CHECK(app.profile.records.scores.best(table) == 2);
    click_on("KEEP GOING");
    wait(1);
    press("1");
    wait(1);
    CHECK(shows("WAVE\n3\n"));
    press("Escape");
    click_on("END THE GAME");
    click_on("END THE GAME");
    CHECK(app.profile.records.scores.best(table) == 3);
    CHECK(app.profile.records.scores.tables().at(table).size() == 1);
    CHECK(app.profile.records.scores.lifetime().games == 1);
    Playback playback =
        app.profile.records.replays
            .open(storage::ReplayStore::Kind::finished,
                  app.profile.records.scores.tables().at(table)[0].id, app.ui.rules())
            .value();
    playback.run_to_end();
    CHECK(playback.world().score == 3);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "cards show their number keys to all but a player with a pad") {
    app.adopt(content_of(R"([mode.plain]
        upgrades.offers = 1
        waves.endless.seconds = 0)"));
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    wait(1);
    REQUIRE(shows("CHOOSE ONE"));
    const auto ones = [&] {
        return std::ranges::count(items_of<Label>(frame().overlay), "1", &Label::text);
    };
    const auto with_keys = ones();
    app.handle(platform::PadPressed{0, "pad:dpup", platform::Key::up});
    CHECK(ones() == with_keys - 1);
    press("Up");
    CHECK(ones() == with_keys);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a game from a chosen wave has that act's music, and is not scored") {
    app.next.choice.wave = 11;
    app.screens.start_game();
    wait(1);
    CHECK(shows("11 / 20"));
    CHECK(shows("NOT SCORED"));
    CHECK(app.feedback.music == Name{"storm"});
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "in Classic each button and key has its silo, unless one button is to pick") {
    app.next.choice.mode = Name{"classic"};
    // The silo that fires is the one with a shot fewer drawn under it.
    const auto silo_fired_by = [&](const platform::WindowEvent& event) {
        app.screens.start_game();
        wait(3);
        app.handle(platform::PointerMoved{{1050, 300}});
        app.handle(event);
        wait(1);
        std::array<int, 3> stocks{};
        for (const Picture& shot : pictures_of(frame().field, "classic_ammo")) {
            ++stocks.at(static_cast<std::size_t>(shot.position.x / 86));
        }
        return std::ranges::find(stocks, 9) - stocks.begin() + 1;
    };
    int silo = 0;
    for (const auto& [button, key] : {std::pair{platform::Button::left, "A"},
                                      {platform::Button::middle, "S"},
                                      {platform::Button::right, "D"}}) {
        CHECK(silo_fired_by(platform::PointerPressed{{}, button}) == ++silo);
        CHECK(silo_fired_by(key_event(key)) == silo);
    }
    app.screens.go_to_title();
    click_on("SETTINGS");
    click_on("GAME");
    click_on("One-button Classic");
    CHECK(storage::Preferences{folder}.settings().one_button);
    CHECK(silo_fired_by(platform::PointerPressed{{1050, 300}, platform::Button::left}) > 1);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a mission is chosen, briefed and won, and its medal is kept") {
    app.adopt(content_of(R"([mission_set.mine]
        title = "Mine"
        rank = -1
        [mission.breather]
        in_set = "mine"
        title = "Breather"
        mode = "mission"
        seconds = 1
        bronze.cities = 1
        silver.damage = 0
        gold.kills = 1)"));
    app.screens.go_to_title();
    click_on("PLAY");
    click_on("MISSIONS");
    press("Return");
    click_on("Breather");
    CHECK(shows("Hold out for a second."));
    press("Return");
    wait(3);
    CHECK(shows("SILVER"));
    CHECK(shows("Kills 0/1"));
    CHECK(storage::Medals{folder}.of("breather") == 2);
    CHECK(app.profile.records.scores.tables().empty());
    press("Escape");
    CHECK(shows(fmt::format("\n2/{}\n", 3 * app.ui.rules().missions.size())));
}
