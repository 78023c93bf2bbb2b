#include "app/screens/replays/replays_screen.hpp"
#include "replay/replay_file.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

struct GameInPage : GameWithoutWindow {
    GameInPage() {
        app.ui.host = {.quits = false,
                       .shows_files = false,
                       .paces_frames = false,
                       .download = [this](const std::string& name,
                                          std::string_view bytes) { downloads[name] = bytes; },
                       .ask_for_file = [this] { ++files_asked_for; }};
        app.screens.go_to_title();
    }

    std::map<std::string, std::string> downloads;
    int files_asked_for = 0;
};

const std::filesystem::path recorded_classic =
    project_root / "tests/fixtures/replays/classic.replay";

} // namespace

TEST_CASE_FIXTURE(GameInPage, "a page offers nothing that cannot work there") {
    CHECK(shows("SETTINGS"));

    press("Escape");
    CHECK_FALSE(shows("QUIT"));
    click_on("SETTINGS");
    click_on("DISPLAY");
    CHECK(shows("Fullscreen"));
    CHECK_FALSE(shows("Vertical sync"));
    CHECK_FALSE(shows("Frame limit"));
}

TEST_CASE_FIXTURE(GameInPage, "a page asks for a replay, shows it, and downloads the same game") {
    app.screens.open_recent_games();
    click_on("OPEN A REPLAY");
    CHECK(files_asked_for == 1);
    app.handle(platform::FileDropped{recorded_classic});
    wait(1);
    click_on("DOWNLOAD", {4, 0});
    REQUIRE(downloads.size() == 1);
    CHECK(downloads.begin()->first.ends_with(".replay"));
    CHECK(unpack_replay(downloads.begin()->second) == unpack_replay(read_whole(recorded_classic)));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a game waits, paused, under a replay that is dropped on it") {
    app.screens.start_game();
    wait(1);
    app.handle(platform::FileDropped{recorded_classic});
    CHECK(shows("TAKE OVER"));
    CHECK_FALSE(shows("DOWNLOAD"));
    wait(3);
    press("Escape");
    CHECK(shows("PAUSED"));
    CHECK(suspended().world().tick <= ticks_per_second);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a dropped file that is no replay is refused by name") {
    app.screens.go_to_title();
    app.handle(platform::FileDropped{home.write("holiday.png", "sand")});
    CHECK(contains(notices_in(app.ui), "holiday.png"));
    CHECK(shows("CAREER"));
}

TEST_CASE_FIXTURE(GameInPage, "the setting follows when the host leaves fullscreen") {
    press("F11");
    CHECK(app.profile.settings().fullscreen);
    app.handle(platform::FullscreenChanged{false});
    CHECK_FALSE(app.profile.settings().fullscreen);
}

TEST_CASE_FIXTURE(GameInPage, "Save and leave goes by what the page says of its storage") {
    int questions = 0;
    app.ui.host.confirm_saves = [&] { ++questions; };
    app.screens.start_game();
    wait(1);
    press("Escape");
    click_on("SAVE AND LEAVE");
    CHECK(shows("PAUSED"));
    app.handle(platform::SavesConfirmed{false});
    CHECK(shows("THE GAME WAS NOT SAVED"));
    click_on("STAY");
    click_on("SAVE AND LEAVE");
    app.handle(platform::SavesConfirmed{true});
    CHECK(shows("CONTINUE"));
    CHECK(questions == 2);
}

TEST_CASE_FIXTURE(GameInPage, "a page that is closing saves the run with the last press in it") {
    app.screens.start_game();
    wait(5);
    click_at({640, 200});
    app.handle(platform::SaveAsked{});
    storage::ReplayStore& store = app.profile.records.replays;
    const auto kind = storage::ReplayStore::Kind::suspended;
    Playback saved = store.open(kind, store.ids(kind).at(0), app.ui.rules()).value();
    saved.run_to_end();
    CHECK(saved.world().statistics.shots == 1);
}

TEST_CASE_FIXTURE(GameInPage, "the title follows what another tab has saved") {
    GameWithoutWindow other{folder};
    other.app.profile.preferences.change(
        [](storage::Settings& settings) { settings.name = "Ada"; });
    other.app.screens.start_game();
    other.wait(1);
    other.app.screens.clear();
    CHECK_FALSE(shows("CONTINUE"));
    app.handle(platform::SavesChanged{});
    CHECK(shows("CONTINUE"));
    CHECK(app.profile.settings().name == "Ada");
}
