#include "app/profile_file.hpp"
#include "app/screens/play/game_saver.hpp"
#include "app/screens/settings/settings_screen.hpp"
#include "content/files/zip_file.hpp"
#include "platform/error.hpp"
#include "support/game_without_window.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

void switch_off(storage::Preferences& preferences, const std::string& mod) {
    preferences.change([&](storage::Settings& settings) { settings.mods_off.insert(mod); });
}

/// One machine's stored data.
struct Machine {
    TempFolder home;
    app::Profile profile{storage::Preferences{home.path()}, home.path()};
    storage::Preferences& preferences = profile.preferences;
    storage::Records& records = profile.records;
    const mods::ModsFolder& mods = profile.mods;

    std::filesystem::path exported() {
        const app::ProfileExport file = app::export_profile(profile);
        CHECK(file.problems.empty());
        return home.write("mine.flakfall", file.bytes);
    }

    app::ProfileImport import_from(Machine& other) {
        app::ProfileImport imported = app::import_profile(profile, other.exported());
        CHECK(imported.problems.empty());
        return imported;
    }

    static play::Match played(int ticks, std::uint64_t seed) {
        play::Match match{content_of(), {Name{"plain"}, seed}, nullptr};
        repeat(ticks, [&] { match.tick(); });
        return match;
    }

    void finish_game(std::int64_t score) {
        play::Match match = played(10, static_cast<std::uint64_t>(score));
        match.notes().score = score;
        app::GameSaver{records, match}.finish("Ada");
    }

    void count_games(const std::string& prefix, int first, int count) {
        for (int game = first; game < first + count; ++game) {
            records.scores.add({}, {fmt::format("{:04}-{}", game, prefix)},
                               {.games = 1, .kills = 2});
        }
    }

    std::vector<std::string> runs() const {
        return records.replays.ids(storage::ReplayStore::Kind::suspended);
    }
};

} // namespace

TEST_CASE("a profile moves whole to a new machine") {
    Machine old;
    old.finish_game(70);
    play::Match run = Machine::played(130, 1);
    app::GameSaver saver{old.records, run};
    saver.save_now();
    repeat(20, [&] { run.tick(); });
    saver.save_now(); // Into the journal.
    old.records.medals.award("twins", 2);
    old.records.career.add({.goals{"one"}, .days{"2027-01-31"}});
    old.home.write("mods/fast.toml", "prefab.missile.gravity.speed = 77");
    old.home.write("mods/castle/mod.toml", "prefab.city.health.max = 9");
    switch_off(old.preferences, "castle");
    old.preferences.change([](storage::Settings& settings) {
        settings.name = "Žofia 山田";
        settings.music_volume = 30;
        settings.fullscreen = true;
    });

    Machine fresh;
    const app::ProfileImport imported = fresh.import_from(old);
    CHECK(std::array{imported.replays, imported.runs, imported.mods} == std::array{1, 1, 2});
    storage::Records records{fresh.home.path()};
    const storage::Preferences preferences{fresh.home.path()};
    const storage::ScoreEntry& best = records.scores.tables().begin()->second.at(0);
    CHECK(best.score == 70);
    CHECK(records.replays.notes(storage::ReplayStore::Kind::finished, best.id).value().score == 70);
    CHECK(records.replays.notes(storage::ReplayStore::Kind::suspended, fresh.runs().at(0))->ticks ==
          150);
    CHECK(records.medals.of("twins") == 2);
    CHECK(records.career.record() == old.records.career.record());
    CHECK(preferences.settings().name == "Žofia 山田");
    CHECK(preferences.settings().music_volume == 30);
    CHECK_FALSE(preferences.settings().fullscreen);
    const mods::ModChoices choices = fresh.mods.choices({}, preferences.settings());
    CHECK(choices.files() == std::vector<std::string>{"castle.zip", "fast.toml"});
    CHECK_FALSE(choices.is_on("castle.zip"));
    CHECK(choices.is_on("fast.toml"));

    for (const auto& [to, from] : {std::pair{&fresh, &old}, {&old, &fresh}, {&old, &old}}) {
        const app::ProfileImport again = to->import_from(*from);
        CHECK(again.replays + again.runs + again.mods == 0);
        CHECK(to->records.scores.lifetime().games == 1);
        CHECK(platform::list_folder(to->mods.path()).size() == 2);
    }
}

TEST_CASE("an import keeps all that was there") {
    Machine here;
    Machine there;
    here.finish_game(10);
    there.finish_game(20);
    here.records.medals.award("twins", 3);
    there.records.medals.award("twins", 1);
    here.preferences.change([](storage::Settings& settings) { settings.shake = 25; });
    there.preferences.change([](storage::Settings& settings) { settings.shake = 50; });
    const auto own_mod = here.home.write("mods/fast.toml", "prefab.missile.gravity.speed = 1");
    there.home.write("mods/fast.toml", "prefab.missile.gravity.speed = 2");
    switch_off(there.preferences, "fast.toml");

    here.import_from(there);
    CHECK(here.records.scores.tables().begin()->second.size() == 2);
    CHECK(here.records.replays.ids(storage::ReplayStore::Kind::finished).size() == 2);
    CHECK(here.records.medals.of("twins") == 3);
    CHECK(here.preferences.settings().shake == 25);
    CHECK(here.mods.paths() == std::vector{own_mod});
    CHECK(here.preferences.settings().mods_off.empty());
    CHECK(read_whole(own_mod).ends_with("= 1"));
    CHECK(platform::list_folder(here.home.path() / "mods").size() ==
          2); // The other copy is kept beside it.

    here.home.write("mods/keep.toml", "mod.version = '1.9'");
    there.home.write("mods/keep.toml", "mod.version = '1.10'");
    CHECK(here.import_from(there).mods == 1);
    CHECK(here.mods.names() == std::vector<std::string>{"fast.toml", "keep.toml", "keep (1).toml"});
    CHECK(platform::list_folder(here.home.path() / "mods").size() == 4);
}

TEST_CASE("an import pushes no score out of a full table") {
    const storage::ScoreTable table{"siege"};
    Machine here;
    Machine there;
    for (int game = 1; game <= 12; ++game) {
        here.records.scores.add(table, {fmt::format("a{}", game), "", game}, {});
        there.records.scores.add(table, {fmt::format("b{}", game), "", 100 + game}, {});
    }
    here.home.write("scores.json.tmp/in the way", ""); // The first try at saving fails.
    CHECK_FALSE(here.records.scores.merge(there.records.scores.text()));
    std::filesystem::remove_all(here.home.path() / "scores.json.tmp");
    CHECK(here.records.scores.save_unsaved());
    storage::Scores scores{here.home.path()};
    CHECK(scores.tables().at(table).size() == 20);
    CHECK(scores.tables().at(table).back().id == "a3");
    CHECK(scores.rank_of(table, "b3") == 10);
    CHECK(scores.rank_of(table, "a12") == 0);
    scores.add(table, {"c", "", 500}, {});
    CHECK(scores.tables().at(table).size() == 20);
    CHECK(scores.tables().at(table).back().id == "a4");
}

TEST_CASE("the lifetime statistics count each game once, however profiles go back and forth") {
    Machine desktop;
    Machine browser;
    desktop.count_games("a", 0, 130);
    browser.count_games("b", 0, 110);
    browser.import_from(desktop);
    CHECK(browser.records.scores.lifetime().games == 240);
    desktop.count_games("a", 200, 3);
    browser.count_games("b", 200, 5);
    repeat(2, [&] {
        desktop.import_from(browser);
        browser.import_from(desktop);
    });
    for (const Machine* machine : {&desktop, &browser}) {
        CHECK(storage::Scores{machine->home.path()}.lifetime().games == 248);
        CHECK(storage::Scores{machine->home.path()}.lifetime().kills == 496);
    }
}

TEST_CASE("an old export does not bring back a run that has since ended") {
    Machine machine;
    play::Match run = Machine::played(130, 1);
    app::GameSaver saver{machine.records, run};
    saver.suspend();
    const std::filesystem::path file = machine.exported();
    repeat(100, [&] { run.tick(); });
    saver.finish("Ada");
    CHECK(app::import_profile(machine.profile, file).runs == 0);
    CHECK(machine.runs().empty());
}

TEST_CASE("what two tabs saved at once is merged") {
    Machine tab;
    tab.finish_game(10);
    const TempFolder other_tab;
    other_tab.write("scores.json", read_whole(tab.home.path() / "scores.json"));
    storage::Scores{other_tab.path()}.add(storage::ScoreTable{"classic"}, {"9", "Bo", 5},
                                          {.games = 1});
    storage::Medals{other_tab.path()}.award("twins", 1);
    storage::Preferences other_settings{other_tab.path()};
    switch_off(other_settings, "x");
    tab.finish_game(20);
    for (const std::string name : {"scores.json", "progress.json", "settings.json"}) {
        tab.home.write(name + ".conflict-7.bak", read_whole(other_tab.path() / name));
    }
    tab.records.refresh();
    tab.preferences.refresh();
    CHECK_FALSE(std::filesystem::exists(tab.home.path() / "scores.json.conflict-7.bak"));
    const storage::Records stored{tab.home.path()};
    CHECK(stored.scores.lifetime().games == 3);
    CHECK(stored.scores.best({"classic"}) == 5);
    CHECK(stored.medals.of("twins") == 1);
    CHECK(storage::Preferences{tab.home.path()}.settings().mods_off.contains("x"));
}

TEST_CASE("a file that is no profile is refused with the cause, and a bad part spares the rest") {
    Machine machine;
    const auto import = [&](const std::string& bytes) {
        return app::import_profile(machine.profile, machine.home.write("odd.flakfall", bytes));
    };
    CHECK_THROWS_WITH(import("text"), doctest::Contains("odd.flakfall cannot be imported"));
    CHECK_THROWS_WITH(import(write_zip({{"a", "b"}})), doctest::Contains("not a Flakfall profile"));
    CHECK_THROWS_WITH(import(write_zip({{"profile.json", R"({"format": 2})"}})),
                      doctest::Contains("newer Flakfall"));
    const app::ProfileImport imported =
        import(write_zip({{"profile.json", R"({"format": 1})"},
                          {"scores.json", "{"},
                          {"runs/1.replay", "x"},
                          {"mods/deep/er.toml", ""},
                          {"mods/run.exe", "MZ"},
                          {"progress.json", R"({"medals": {"twins": 3}})"}}));
    REQUIRE(imported.problems.size() == 4);
    CHECK(contains(imported.problems[0], "its scores.json is damaged"));
    CHECK(machine.records.medals.of("twins") == 3);
    CHECK(platform::list_folder(machine.home.path() / "mods").empty());
}

TEST_CASE_FIXTURE(GameWithoutWindow, "Settings exports a profile, and another game imports it") {
    const TempFolder downloads;
    app.profile.exports_folder = downloads.path();
    app.profile.records.medals.award("twins", 3);
    app.screens.open_settings();
    click_on("GAME");
    repeat(2, [&] { click_on("EXPORT PROFILE"); });
    const std::vector<std::filesystem::path> files = platform::list_folder(downloads.path());
    REQUIRE(files.size() == 2);

    GameWithoutWindow other;
    other.app.profile.exports_folder = downloads.path();
    other.app.screens.open_settings();
    SUBCASE("from the list") {
        other.click_on("GAME");
        other.click_on("IMPORT PROFILE");
        other.click_on(files[0].filename().string());
    }
    SUBCASE("dropped") {
        other.app.handle(platform::FileDropped{files[1]});
    }
    CHECK(other.app.profile.records.medals.of("twins") == 3);
}
