#include "app/screens/play/continue_screen.hpp"
#include "app/screens/play/game_saver.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "sim/components/gravity.hpp"
#include "sim/state_hash.hpp"
#include "support/game_without_window.hpp"
#include "support/messages.hpp"
using namespace flakfall;

namespace {

void play_a_while(GameWithoutWindow& game) {
    game.app.screens.start_game();
    for (int second = 0; second < 15; ++second) {
        game.click_at({80.0F * static_cast<float>(second), 200});
        game.wait(1);
    }
}

} // namespace

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "Continue restores the exact tick, paused, under the run's own rules") {
    play_a_while(*this);
    const Playback before = suspended();
    GameWithoutWindow later{folder};
    later.app.adopt(content_of("prefab.missile.gravity.speed = 500"));
    later.app.screens.go_to_title();
    later.click_on("CONTINUE");
    later.wait(2);
    CHECK(later.shows("PAUSED"));
    CHECK_FALSE(later.shows("Not scored"));
    CHECK(state_hash(later.suspended().world()) == state_hash(before.world()));

    later.app.screens.continue_run(before.replay().notes.id);
    later.press("Escape");
    later.app.adopt(
        content_of("prefab.missile.gravity.speed = 500\nprefab.missile.trail.width = 9"));
    later.wait(2);
    const Playback after = later.suspended();
    CHECK(after.world().tick > before.world().tick + 100);
    CHECK(after.world().prefab_part<Gravity>(Name{"missile"})->speed < 500);
    CHECK(after.replay().notes.scored);
    CHECK(after.replay().rules.size() == 1);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a run is saved as it goes, and no other copy can take it meanwhile") {
    play_a_while(*this);
    storage::ReplayStore other{folder};
    const auto saved_ticks = [&] {
        const auto ids = other.ids(storage::ReplayStore::Kind::suspended);
        return ids.empty() ? 0 : other.notes(storage::ReplayStore::Kind::suspended, ids[0])->ticks;
    };
    while (saved_ticks() < 12 * ticks_per_second) {
        app.screens.update(0);
    }
    CHECK_FALSE(other.run_to_continue());
    app.screens.clear();
    CHECK(other.run_to_continue());
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a damaged run is set aside, and goes on from its backup") {
    play_a_while(*this);
    const Playback before = suspended();
    home.write("runs/" + before.replay().notes.id + ".replay", "Flakfall rep");
    CHECK(suspended().world().tick == before.world().tick);
    CHECK(contains(app.profile.records.take_messages().at(0), ".replay.damaged"));
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "the viewer pauses, changes speed, seeks and hands over unscored") {
    play_a_while(*this);
    const Replay replay = suspended().replay();
    app.screens.watch(Playback{replay, &app.ui.rules()});
    repeat(9, [&] { press("Down"); });
    CHECK(shows("0.25×"));
    wait(5);
    CHECK(shows("0:01"));
    press("Space");
    wait(9);
    CHECK(shows("0:01"));
    repeat(9, [&] { press("Up"); });
    CHECK(shows("16×"));
    click_at({640, 655});
    wait(1);
    CHECK(shows("0:07"));
    press("T");
    CHECK(shows("PAUSED"));
    CHECK(shows("Not scored"));
    press("Escape");
    wait(1);
    const Playback taken = suspended();
    CHECK(taken.replay().notes.id != replay.notes.id);
    CHECK(taken.world().tick < replay.notes.ticks);
    CHECK(taken.replay().hashes.at(6) == replay.hashes.at(6));
}

TEST_CASE_FIXTURE(
    GameWithoutWindow,
    "a long run shows its progress as it is continued or sought, and either can be cancelled") {
    play::Match match{content_of(), {Name{"plain"}}, nullptr};
    repeat(100'000, [&] { match.tick(); });
    app::GameSaver{app.profile.records, match}.suspend();

    SUBCASE("Continue") {
        app.screens.go_to_title();
        click_on("CONTINUE");
        CHECK(shows("CATCHING UP"));
        CHECK(shows("17%"));
        click_on("CANCEL");
        CHECK(app.profile.records.replays.run_to_continue());
        click_on("CONTINUE");
        wait(1);
        CHECK(shows("PAUSED"));
        CHECK(suspended().world().tick == 100'000);
    }
    SUBCASE("seeking") {
        app.screens.watch(Playback{match.replay(), &app.ui.rules()});
        press("Space");
        press("End");
        press("T");
        app.screens.update(0.5);
        CHECK(shows("SEEKING"));
        press("Escape");
        wait(1);
        CHECK(shows("0:00"));
        press("End");
        press("T");
        wait(1);
        CHECK(shows("PAUSED"));
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "the title opens although its demonstration multiplies without end") {
    app.adopt(
        content_of(R"(prefab.blast_kill.timer = { seconds = 0.1, spawn = "missile", count = 3 }
        mode.siege.most_checks = 100000)"));
    app.screens.go_to_title();
    const auto notices = [&] { return notices_in(app.ui); };
    for (int second = 0; second < 60 && notices().empty(); ++second) {
        wait(1);
    }
    CHECK(contains(notices(), "\"missile\""));
    CHECK(shows("MODS"));
}
