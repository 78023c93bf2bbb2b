#include "app/screens/play/game_saver.hpp"
#include "support/game_in_window.hpp"
#include "support/game_without_window.hpp"
#include "support/messages.hpp"

using namespace flakfall;

namespace {

namespace fs = std::filesystem;

struct SavedRun {
    TempFolder home;
    storage::Records records{home.path()};
    play::Match match{content_of(), {Name{"siege"}}, nullptr};
    app::GameSaver saver{records, match};
    fs::path file = home.path() / "runs" / (match.notes().id + ".replay");
    fs::path journal = storage::with_suffix(file, ".journal");

    void play_and_save(int times) {
        repeat(times, [&] {
            repeat(100, [&] {
                match.input().aim_at({static_cast<float>(match.world().tick % 900), 200});
                match.tick();
            });
            saver.save_now();
        });
    }

    Replay on_disk() {
        Replay replay =
            records.replays
                .open(storage::ReplayStore::Kind::suspended, match.notes().id, *content_of()->rules)
                .value()
                .replay();
        replay.notes.order = 0;
        return replay;
    }
};

} // namespace

TEST_CASE_FIXTURE(SavedRun, "a save writes only what is new, and all of it reads back") {
    play_and_save(2);
    const std::string first = read_whole(file);
    const std::uintmax_t early = fs::file_size(journal);
    match.reload(content_of("prefab.missile.gravity.speed = 9"));
    match.command(SpawnCommand{Name{"bomber"}, {100, 200}});
    play_and_save(20);
    const std::uintmax_t before = fs::file_size(journal);
    play_and_save(1);
    CHECK(fs::file_size(journal) - before < early * 3 / 2);
    CHECK(read_whole(file) == first);
    CHECK(on_disk() == match.replay());

    CHECK(saver.suspend());
    CHECK_FALSE(fs::exists(journal));
    CHECK(on_disk() == match.replay());
}

TEST_CASE_FIXTURE(
    SavedRun,
    "a damaged journal gives way to its copy, and a cut-off one loses only its last save") {
    play_and_save(4);
    const Replay before = match.replay();
    const std::size_t whole = fs::file_size(journal);
    play_and_save(1);
    const std::string bytes = read_whole(journal);
    for (std::size_t place = 0; place < bytes.size(); place += bytes.size() / 7) {
        home.write(journal,
                   std::string{bytes}.replace(place, 1, 1, static_cast<char>(~bytes[place])));
        CHECK(on_disk() == match.replay());
    }
    for (const std::size_t size : {whole + 1, whole + 20, bytes.size() - 1}) {
        home.write(journal, bytes.substr(0, size));
        home.write(storage::with_suffix(journal, ".backup"), bytes.substr(0, size));
        CHECK(on_disk() == before);
    }
}

TEST_CASE_FIXTURE(SavedRun, "a journal that a crash left behind does not undo a later save") {
    play_and_save(3);
    const std::string stale = read_whole(journal);
    play_and_save(1);
    saver.suspend();
    home.write(journal, stale);
    CHECK(on_disk() == match.replay());
}

TEST_CASE_FIXTURE(SavedRun, "after a save that failed, the next one makes up for it" *
                                doctest::skip(!has_full_device())) {
    play_and_save(1);
    fs::create_symlink("/dev/full", journal);
    play_and_save(1);
    CHECK(contains(records.take_messages().at(0), "The game was not saved"));
    play_and_save(2);
    CHECK(on_disk() == match.replay());
}

TEST_CASE_FIXTURE(SavedRun, "a run whose file is missing opens from its backup") {
    play_and_save(2);
    fs::remove(file);
    CHECK(on_disk() == match.replay());
    CHECK(contains(records.take_messages().at(0), "was missing"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "Save and leave stays when it cannot save") {
    const fs::path obstacle = home.write("runs", "A file is in the way of the folder.");
    app.screens.start_game();
    wait(1);
    press("Escape");
    click_on("SAVE AND LEAVE");
    CHECK(shows("THE GAME WAS NOT SAVED"));
    click_on("STAY");
    fs::remove(obstacle);
    click_on("SAVE AND LEAVE");
    CHECK(shows("CONTINUE"));
    CHECK(suspended().world().tick > 50);
}

TEST_CASE_FIXTURE(GameInWindow,
                  "what could not be saved is saved once there is room, with no further change" *
                      doctest::skip(!has_full_device())) {
    for (const char* name : {"settings.json.tmp", "scores.json.tmp", "progress.json.tmp"}) {
        fs::create_symlink("/dev/full", home.path() / name); // The failed save removes it.
    }
    app.profile.preferences.change([](storage::Settings& settings) { settings.name = "Ada"; });
    app.profile.records.scores.add(storage::ScoreTable{"siege"}, {"id", "Ada", 70}, {.games = 1});
    app.profile.records.medals.award("twins", 2);
    CHECK_FALSE(fs::exists(home.path() / "settings.json"));
    SUBCASE("after a while") {
        wait(6);
    }
    SUBCASE("on quitting") {
        app.screens.clear();
        CHECK_FALSE(loop.turn());
    }
    CHECK(storage::Preferences{home.path()}.settings().name == "Ada");
    CHECK(storage::Scores{home.path()}.best({"siege"}) == 70);
    CHECK(storage::Medals{home.path()}.of("twins") == 2);
}
