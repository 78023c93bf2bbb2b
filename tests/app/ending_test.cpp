#include "app/screens/play/game_saver.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

/// A scored game that has been saved once, and has gone a little further.
struct GameAtItsEnd {
    GameAtItsEnd() {
        repeat(200, [&] { match.tick(); });
        saver->save_now();
        repeat(50, [&] { match.tick(); });
        match.notes().score = 70;
    }

    /// Nothing can be written under that name until `unblock` is called.
    void block(const std::string& folder) const { home.write(folder, "in the way"); }
    void unblock(const std::string& folder) const { std::filesystem::remove(home.path() / folder); }

    void finish() { saver->finish("Ada", {.goals{"first"}}); }

    void quit() {
        saver.reset();
        records.reset();
    }

    void check_entered_once(std::int64_t ticks = 250) {
        storage::Records later{home.path()};
        CHECK(later.replays.ids(storage::ReplayStore::Kind::suspended).empty());
        CHECK(later.replays.notes(storage::ReplayStore::Kind::finished, id).value().ticks == ticks);
        CHECK(later.scores.tables().begin()->second.size() == 1);
        CHECK(later.scores.tables().begin()->second.at(0).score == 70);
        CHECK(later.scores.lifetime().games == 1);
        CHECK(later.career.record().goals.contains("first"));
        CHECK(platform::list_folder(home.path() / "endings").empty());
        CHECK(later.take_messages().empty());
    }

    TempFolder home;
    std::optional<storage::Records> records{std::in_place, home.path()};
    play::Match match{content_of(), {Name{"plain"}}, nullptr};
    std::optional<app::GameSaver> saver{std::in_place, *records, match};
    std::string id = match.notes().id;
};

} // namespace

TEST_CASE_FIXTURE(GameAtItsEnd, "an ending that cannot be saved closes the run, and is completed "
                                "once there is room") {
    const std::vector<std::string> blocked{"endings", "replays", "scores.json.tmp/x",
                                           "career.json.tmp/x"};
    for (const std::string& name : blocked) {
        block(name);
    }
    finish();
    CHECK(records->scores.lifetime().games == 1);
    CHECK(records->replays.ids(storage::ReplayStore::Kind::suspended).empty());
    CHECK_FALSE(storage::Records{home.path()}.replays.run_to_continue());
    CHECK_FALSE(records->take_messages().empty());
    for (const std::string& name : blocked) {
        std::filesystem::remove_all(home.path() / *std::filesystem::path{name}.begin());
    }
    records->save_unsaved();
    CHECK(platform::list_folder(home.path() / "runs").empty());
    check_entered_once();
}

TEST_CASE_FIXTURE(GameAtItsEnd, "an ending that was interrupted is completed at the next start") {
    for (const std::string name : {"replays", "scores.json.tmp/x", "career.json.tmp/x"}) {
        SUBCASE(name.c_str()) {
            block(name);
            finish();
            quit();
            std::filesystem::remove_all(home.path() / *std::filesystem::path{name}.begin());
            check_entered_once();
        }
    }
}

TEST_CASE_FIXTURE(GameAtItsEnd, "completing an ending later keeps the name that was typed for it") {
    block("replays");
    finish();
    records->scores.rename(id, "Grace");
    quit();
    unblock("replays");
    CHECK(storage::Records{home.path()}.scores.tables().begin()->second.at(0).name == "Grace");
}

TEST_CASE_FIXTURE(GameAtItsEnd, "a game of which only the score was saved is not offered again, "
                                "and keeps its last save as its replay") {
    block("endings");
    block("replays");
    finish();
    quit();
    unblock("endings");
    unblock("replays");
    check_entered_once(200);
}

TEST_CASE_FIXTURE(GameAtItsEnd, "an ending that was cut off changes nothing") {
    block("replays");
    block("scores.json.tmp/x");
    const TempFolder before;
    std::filesystem::copy(home.path() / "runs", before.path() / "runs");
    finish();
    const std::filesystem::path file = platform::list_folder(home.path() / "endings").at(0);
    const std::string bytes = read_whole(file);
    for (const std::size_t size : {std::size_t{0}, std::size_t{40}, bytes.size() - 1}) {
        before.write("endings" / file.filename(), bytes.substr(0, size));
        storage::Records later{before.path()};
        CHECK(later.replays.run_to_continue() == id);
        CHECK(later.scores.lifetime().games == 0);
    }
}

TEST_CASE_FIXTURE(GameAtItsEnd, "a late ending spares the run of a game that was played on") {
    block("replays");
    finish();
    repeat(100, [&] { match.tick(); });
    REQUIRE(saver->suspend());
    quit();
    unblock("replays");
    storage::Records later{home.path()};
    CHECK(later.replays.notes(storage::ReplayStore::Kind::finished, id).value().ticks == 250);
    CHECK(later.replays.run_to_continue() == id);
}
