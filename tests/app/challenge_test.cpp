#include "app/screens/replays/replay_screen.hpp"
#include "storage/replay_files.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

/// Each wave is empty, and pays 5.
constexpr std::string_view three_quiet_waves = R"([mode.plain]
    victory.wave = 3
    upgrades.offers = 1
    tally.city_points = 5
    waves.endless.seconds = 0)";

} // namespace

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "Beat this is the same game afresh, and waits for a player who thinks longer") {
    app.adopt(content_of(three_quiet_waves));
    app.next.choice = {.mode = Name{"plain"}, .difficulty = Name{"hard"}, .seed = 77};
    const auto win = [&] {
        repeat(2, [&] {
            wait(1);
            press("N");
        });
        wait(8);
    };
    app.screens.start_game();
    win();
    app.next.choice = {Name{"siege"}, Name{"easy"}};
    click_on("WATCH REPLAY");
    wait(2);
    click_on("BEAT THIS");
    wait(20);
    CHECK(shows("TO BEAT: 5\n"));
    CHECK_FALSE(shows("NOT SCORED"));
    win();
    CHECK(shows("LEVEL WITH THE REPLAY"));
    CHECK(app.profile.records.scores.tables().begin()->second.size() == 2);

    press("R");
    CHECK(shows("TO BEAT"));
    const World again = suspended().world();
    CHECK(again.setup.seed == 77);
    CHECK(again.setup.difficulty == Name{"hard"});
    app.screens.go_to_title();
    app.screens.start_game();
    CHECK_FALSE(shows("TO BEAT"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a replay with other rules is played under them, unscored") {
    for (const char* name : {"siege_won", "classic", "mission_boss"}) {
        const auto file = project_root / "tests/fixtures/replays" / (name + std::string{".replay"});
        app.screens.open_replay_file(file);
        app.handle(platform::PadPressed{0, "pad:rightshoulder"});
        wait(1);
        CHECK(shows("TO BEAT"));
        const Playback mine = suspended();
        const Replay theirs = storage::open_replay_file(file, nullptr).replay();
        CHECK(mine.replay().rules.front() == theirs.rules.front());
        CHECK(mine.replay().notes.seed == theirs.notes.seed);
        CHECK(mine.world().tick == ticks_per_second);
        CHECK_FALSE(mine.replay().notes.scored);
    }
}
