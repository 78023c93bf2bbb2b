#include "app/screens/missions/editor_screen.hpp"
#include "app/screens/missions/shared_mission_screen.hpp"
#include "app/screens/missions/try_screen.hpp"
#include "missions/files/own_sets.hpp"
#include "support/game_without_window.hpp"
#include "support/own_missions.hpp"

using namespace flakfall;

namespace {

/// The game, with a new mission open in the editor.
struct GameInEditor : GameWithoutWindow {
    GameInEditor() {
        app.ui.host.copy = [this](const std::string& text) { clipboard = text; };
        app.screens.open_missions();
        click_on("EDITOR");
    }

    Vec2 pixel_of(Vec2 point) {
        return Viewport::of_field({1280, 720}, frame().field_area, app.ui.window_size, 1)
            .to_pixels(point);
    }

    void drag(Vec2 from, Vec2 to) {
        app.handle(platform::PointerPressed{pixel_of(from)});
        app.handle(platform::PointerMoved{pixel_of(to)});
        app.handle(platform::Released{"mouse:left"});
    }

    void press_with_ctrl(char letter) {
        app.handle(platform::KeyPressed{.key = platform::Key::character, .with_ctrl = letter});
    }

    std::filesystem::path file() const { return app.profile.mods.paths().at(0); }

    /// The file after a second in the editor.
    std::string saved() {
        wait(1);
        return read_whole(file());
    }

    /// Plays the mission of one missile that falls at x = 640, until the screen closes.
    void win() {
        wait(4);
        click_at({640, 200});
        wait(9);
    }

    template <typename Screen>
    bool is_on() const {
        return dynamic_cast<const Screen*>(&app.screens.top()) != nullptr;
    }

    std::string clipboard;
};

} // namespace

TEST_CASE("a mission is drawn, spread, copied, mirrored and undone by mouse and keys, and saved as "
          "it goes") {
    GameInEditor game;
    REQUIRE(game.is_on<app::EditorScreen>());
    game.drag({300, 100}, {400, 300});
    CHECK(contains(game.saved(),
                   R"(sorties.missile_1 = { prefab = "missile", from = [240, -20], to = 580 })"));
    game.drag({284, -18}, {380, -18});
    game.press_with_ctrl('d');
    game.press("M");
    game.press("Right");
    game.press(".");
    CHECK(contains(
        game.saved(),
        "at = 0.1, from = [1050, -20], to = 710, count = 5, from_step = [-35, 0], to_step = -35"));
    repeat(4, [&] { game.press_with_ctrl('z'); });
    CHECK_FALSE(contains(game.saved(), "missile_2"));
    game.press_with_ctrl('y');
    game.app.handle(platform::SaveAsked{});
    CHECK(contains(read_whole(game.file()), "missile_2"));
}

TEST_CASE(
    "a won mission is shared, and its code opens in another profile and changes nothing there") {
    GameInEditor author;
    author.drag({640, 100}, {640, 500});
    author.click_on("Share");
    CHECK(author.clipboard.empty());
    author.press("T");
    REQUIRE(author.is_on<app::TryScreen>());
    author.win();
    REQUIRE(author.is_on<app::EditorScreen>());
    author.press("Escape");
    author.press("Escape");
    author.click_on("EDIT"); // The win is kept.
    author.click_on("Share");
    REQUIRE(author.clipboard.starts_with("flakfall1:"));

    GameInEditor other;
    other.app.screens.go_to_title();
    other.app.handle(platform::TextPasted{"Look: " + author.clipboard});
    REQUIRE(other.is_on<app::SharedMissionScreen>());
    CHECK(other.shows("Gold · 1 shot"));
    other.press("Return");
    other.win();
    CHECK(other.shows("SHARE YOUR WIN"));
    const storage::Records records{other.folder};
    CHECK(records.missions.received().at(0).medal == 3);
    CHECK(records.medals.text() == storage::Medals{std::nullopt}.text());
    CHECK(records.scores.lifetime().games == 0);
    CHECK_FALSE(records.replays.run_to_continue());
}

TEST_CASE("a try from the cursor is practice, unless it keeps the shots before it") {
    GameInEditor game;
    game.drag({640, 100}, {640, 500});
    game.press("Escape");
    repeat(10, [&] { game.press("Right"); });
    const auto try_from_here = [&] {
        game.press("T");
        game.wait(1);
        game.click_at({640, 200});
        game.wait(12);
        game.click_on("Share");
    };
    try_from_here();
    CHECK(game.clipboard.empty());
    game.click_on("From the start");
    game.wait(20);
    game.click_on("My shots");
    try_from_here();
    CHECK_FALSE(game.clipboard.empty());
}

TEST_CASE("the editor follows a file that is edited by hand") {
    GameInEditor game;
    std::string text = game.saved();
    game.home.write(game.file(), text.replace(text.find("Untitled"), 8, "By hand"));
    game.app.handle(platform::WindowChanged{});
    CHECK(game.shows("By hand"));
}

TEST_CASE("a set that is in order opens each mission with a medal in the one before, and tells its "
          "story") {
    GameWithoutWindow game;
    game.app.adopt(content_of(
        "mission_set.first_steps.in_order = true\nmission.aim_ahead.before = 'Once upon a time'"));
    game.app.screens.open_missions();
    game.click_on("Near and far");
    CHECK(game.shows("Win the mission before this one first."));
    game.click_on("Aim ahead");
    CHECK(game.shows("Once upon a time"));
    game.press("Escape");
    game.app.profile.records.medals.award("aim_ahead", 1);
    game.click_on("Near and far");
    CHECK(game.shows("BRIEFING"));
}

TEST_CASE("saving a mission's file starts it again, and saving another file does not") {
    GameWithoutWindow game;
    game.app.next.choice.mission = Name{"aim_ahead"};
    game.app.screens.start_game();
    game.wait(5);
    game.app.adopt(content_of("prefab.missile.gravity.speed = 70"));
    CHECK(game.shows("0:05"));
    game.app.adopt(content_of("mission.aim_ahead.gold.shots = 9"));
    CHECK(game.shows("0:00"));
}
