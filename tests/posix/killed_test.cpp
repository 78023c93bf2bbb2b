#include "app/screens/play/game_saver.hpp"
#include "storage/settings/preferences.hpp"
#include "support/loading.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace flakfall;

namespace {

/// What a process has been told is saved. Each figure only grows.
struct Saved {
    int score = 0;
    int run_ticks = 0;
    int medals = 0;
    int name = 0;
};

/// Saves each kind of file in turn, and after each writes to `report` what is safe.
[[noreturn]] void save_for_ever(const std::filesystem::path& home,
                                const std::shared_ptr<const Content>& content, Saved saved,
                                int report) {
    storage::Records records{home};
    storage::Preferences preferences{home};
    const auto tell = [&] {
        if (write(report, &saved, sizeof saved) < 0) {
            _exit(1);
        }
    };
    play::Match run{content, {Name{"plain"}}, nullptr};
    run.notes().id = "run";
    app::GameSaver run_keeper{records, run};
    repeat(saved.run_ticks, [&] { run.tick(); });
    for (tell();; tell()) {
        run.tick();
        if (saved.run_ticks % 3 == 2) {
            run_keeper.suspend();
        } else {
            run_keeper.save_now();
        }
        ++saved.run_ticks;
        tell();
        play::Match game = run;
        game.notes().id = std::to_string(1'000'000 + ++saved.score);
        game.notes().score = saved.score;
        app::GameSaver game_keeper{records, game};
        game_keeper.save_now();
        game_keeper.finish("");
        tell();
        records.medals.award(std::to_string(++saved.medals), 3);
        tell();
        preferences.change(
            [&](storage::Settings& settings) { settings.name = std::to_string(++saved.name); });
    }
}

} // namespace

TEST_CASE("200 kills during saves lose nothing that was saved" * doctest::test_suite("slow")) {
    const TempFolder home;
    const auto content = content_of();
    Random random{1};
    Saved saved;
    int cut_short = 0;
    for (int kills = 0; kills < 200; ++kills) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            save_for_ever(home.path(), content, saved, ends[1]);
        }
        close(ends[1]);
        for (std::size_t reports = 1 + random.below(5); reports > 0; --reports) {
            REQUIRE(read(ends[0], &saved, sizeof saved) > 0);
        }
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(3000)});
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(ends[0], &saved, sizeof saved) > 0) {
        }
        close(ends[0]);

        for (const auto& file : std::filesystem::recursive_directory_iterator{home.path()}) {
            cut_short += file.path().extension() == ".tmp" ? 1 : 0;
        }
        storage::Records records{home.path()};
        storage::Preferences preferences{home.path()};
        REQUIRE(records.replays.notes(storage::ReplayStore::Kind::suspended, "run")
                    .value_or(GameNotes{})
                    .ticks >= saved.run_ticks);
        REQUIRE(records.scores.lifetime().games >= saved.score);
        for (const auto& [table, entries] : records.scores.tables()) {
            REQUIRE(entries.front().score >= saved.score);
            REQUIRE(
                records.replays.notes(storage::ReplayStore::Kind::finished, entries.front().id));
        }
        // An ending is all or nothing.
        for (const std::string& id : records.replays.ids(storage::ReplayStore::Kind::suspended)) {
            REQUIRE_FALSE(records.scores.has_counted(id, 0));
            REQUIRE_FALSE(records.replays.notes(storage::ReplayStore::Kind::finished, id));
        }
        for (int mission = 1; mission <= saved.medals; ++mission) {
            REQUIRE(records.medals.of(std::to_string(mission)) == 3);
        }
        REQUIRE(std::atoi(preferences.settings().name.c_str()) >= saved.name);
        REQUIRE(records.take_messages().size() + preferences.take_messages().size() == 0);
    }
    CHECK(saved.name > 10);
    CHECK_MESSAGE(cut_short > 0, "no kill came in the middle of a write");
}
