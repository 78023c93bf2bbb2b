#include "app/screens/play/game_saver.hpp"
#include "mods/mod_loader.hpp"
#include "storage/settings/preferences.hpp"
#include "support/loading.hpp"
#include "support/messages.hpp"

#include <fmt/format.h>

#include <thread>
using namespace flakfall;

namespace {

const storage::ScoreTable siege{"siege"};

bool add_score(storage::Scores& scores, const storage::ScoreTable& table, std::int64_t score) {
    return scores.add(table, {fmt::format("game {}", score), "Name", score},
                      {.games = 1, .shots = 10});
}

} // namespace

TEST_CASE("each table keeps its own top ten, and names as they were typed") {
    const TempFolder home;
    const auto folder = home.path() / "новая папка";
    storage::Scores scores{folder};
    for (int score = 1; score <= 12; ++score) {
        CHECK(add_score(scores, siege, score));
    }
    add_score(scores, {.mode = "siege", .assisted = true}, 500);
    scores.rename("game 12", "山田 \"مريم\" 🚀");
    const storage::Scores again{folder};
    REQUIRE(again.tables().at(siege).size() == 10);
    CHECK(again.tables().at(siege).front().name == "山田 \"مريم\" 🚀");
    CHECK(again.rank_of(siege, "game 3") == 10);
    CHECK(again.rank_of(siege, "game 2") == 0);
    CHECK(again.best({.mode = "siege", .assisted = true}) == 500);
    CHECK(again.lifetime().shots == 130);
    CHECK(scores.take_messages().empty());
}

TEST_CASE("a table depends on the mods' rules, and not on stock values, looks or added missions") {
    const TempFolder folder;
    std::filesystem::copy(project_root / "assets", folder.path() / "assets",
                          std::filesystem::copy_options::recursive);
    folder.write("assets/more.toml", "prefab.missile.gravity.acceleration = 5");
    Problems problems;
    CHECK(fingerprint_of(*load_content({folder.path() / "assets"}, {}, problems)) == 0);
    CHECK(fingerprint_of(
              *load({}, {"prefab.missile.trail.width=9", "mission.aim_ahead.seconds=9"}).content) ==
          0);
    CHECK(fingerprint_of(*load({}, {"prefab.missile.gravity.acceleration=5"}).content) != 0);
}

TEST_CASE("two copies of the game that save at once keep each other's scores") {
    const TempFolder home;
    const auto play = [&](const std::string& mode) {
        storage::Scores scores{home.path()};
        for (int game = 1; game <= 20; ++game) {
            scores.add(storage::ScoreTable{mode}, {fmt::format("{} {}", mode, game), "", game},
                       {.games = 1});
        }
    };
    std::thread other{play, "classic"};
    play("siege");
    other.join();
    const storage::Scores scores{home.path()};
    CHECK(scores.lifetime().games == 40);
    CHECK(scores.tables().at(siege).back().score == 11);
    CHECK(scores.tables().at({"classic"}).back().score == 11);
}

TEST_CASE("a damaged file is set aside, and its backup is used") {
    for (const std::string damage : {"", "{\"format\": 1, \"tab", "[]",
                                     R"({"format":1,"tables":[{"entries":[{"score":"x"}]}]})"}) {
        const TempFolder home;
        storage::Scores first{home.path()};
        add_score(first, siege, 500);
        home.write("scores.json", damage);
        storage::Scores scores{home.path()};
        CHECK(scores.best(siege) == 500);
        CHECK(contains(scores.take_messages().at(0), "scores.json.damaged"));
        CHECK(read_whole(home.path() / "scores.json.damaged") == damage);
        CHECK(storage::Scores{home.path()}.best(siege) == 500);
    }
}

TEST_CASE("a missing file comes back from its backup, and a damaged backup is set aside") {
    const TempFolder home;
    storage::Scores first{home.path()};
    add_score(first, siege, 500);
    std::filesystem::remove(home.path() / "scores.json");
    storage::Scores second{home.path()};
    CHECK(contains(second.take_messages().at(0), "scores.json was missing"));
    add_score(second, siege, 100);
    CHECK(storage::Scores{home.path()}.best(siege) == 500);

    home.write("scores.json", "one");
    home.write("scores.json.backup", "two");
    storage::Scores third{home.path()};
    CHECK(add_score(third, siege, 100));
    CHECK(read_whole(home.path() / "scores.json.damaged") == "one");
    CHECK(read_whole(home.path() / "scores.json.backup.damaged") == "two");
}

TEST_CASE("the player's folders are made for the player alone" * doctest::skip(!is_posix)) {
    namespace fs = std::filesystem;
    const TempFolder home;
    storage::Records records{home.path() / "share/flakfall"};
    play::Match match{content_of(), {Name{"plain"}}, nullptr};
    app::GameSaver{records, match}.finish("");
    for (const char* folder : {"share", "share/flakfall", "share/flakfall/replays"}) {
        CHECK(fs::status(home.path() / folder).permissions() == fs::perms::owner_all);
    }
}

TEST_CASE("a file from a newer version is left alone") {
    const TempFolder home;
    const auto file = home.write("scores.json", R"({"format": 99})");
    storage::Scores scores{home.path()};
    CHECK_FALSE(add_score(scores, siege, 500));
    CHECK(contains(scores.take_messages().at(0), "newer"));
    CHECK(read_whole(file) == R"({"format": 99})");
}

TEST_CASE("with nowhere to save, the game says so and remembers until it closes") {
    const TempFolder home;
    for (const auto& folder : {std::optional{home.write("a file", "") / "below"}, {}}) {
        storage::Records records{folder};
        play::Match match{content_of(), {Name{"plain"}}, nullptr};
        app::GameSaver{records, match}.suspend();
        CHECK_FALSE(add_score(records.scores, siege, 500));
        CHECK(records.scores.best(siege) == 500);
        const std::vector<text::Message> messages = records.take_messages();
        CHECK(contains(messages.at(0), "scores.json was not saved"));
        CHECK(contains(messages.at(1), "The game was not saved"));
    }
}

TEST_CASE("a full disk is reported, spoils nothing, and the score is saved once there is room" *
          doctest::skip(!has_full_device())) {
    const TempFolder home;
    storage::Scores scores{home.path()};
    add_score(scores, siege, 100);
    std::filesystem::create_symlink("/dev/full", home.path() / "scores.json.tmp");
    CHECK_FALSE(add_score(scores, siege, 200));
    CHECK(contains(scores.take_messages().at(0), "No space left"));
    CHECK(storage::Scores{home.path()}.best(siege) == 100);
    CHECK(add_score(scores, siege, 50));
    CHECK(storage::Scores{home.path()}.tables().at(siege).size() == 3);
    CHECK(storage::Scores{home.path()}.lifetime().games == 3);
}

TEST_CASE("the samples of format 1 open whole") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/1", home.path(),
                          std::filesystem::copy_options::recursive);
    storage::Records records{home.path()};
    storage::Preferences preferences{home.path()};
    const storage::Settings& settings = preferences.settings();
    CHECK(settings.name == "Žofia 山田");
    CHECK(settings.music_volume == 70);
    CHECK(settings.palette == "deuteranopia");
    CHECK(settings.bindings.does("key:X", "fire"));
    CHECK_FALSE(mods::ModsFolder{home.path()}.choices({}, settings).is_on("faster.toml"));
    CHECK(load({home.path() / "mods/faster.toml"}).errors == 0);
    CHECK(records.medals.of("breather") == 3);
    CHECK(records.scores.lifetime().games == 2);
    const storage::ScoreEntry& best = records.scores.tables().begin()->second.at(0);
    CHECK(best.name == "Žofia 山田");
    const auto mods =
        load({home.path() / "mods/breather.toml"}, {"prefab.blast.blast.radius=600"}).content;
    storage::ScoreTable table = storage::table_for(
        {.mode = "siege", .difficulty = "normal", .mods = fingerprint_of(*mods)}, *mods->rules);
    CHECK(records.scores.best(table) == 0);
    table.battery.clear();
    table.edition = 1;
    CHECK(records.scores.best(table) == 100);
    CHECK(storage::is_from_earlier_game(table, *mods->rules));
    for (const auto& [kind, id] :
         {std::pair{storage::ReplayStore::Kind::finished, best.id},
          {storage::ReplayStore::Kind::suspended, records.replays.run_to_continue().value()}}) {
        Playback playback = records.replays.open(kind, id, *content_of()->rules).value();
        playback.run_to_end();
        CHECK_FALSE(playback.differs_at());
        CHECK(playback.world().tick > 100);
        CHECK((kind == storage::ReplayStore::Kind::suspended ||
               playback.world().score == best.score));
    }
    CHECK(records.take_messages().empty());
    CHECK(preferences.take_messages().empty());
}

TEST_CASE(
    "scores of format 1 are saved again in format 3, apart from those of the present edition") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/2/scores.json", home.path());
    const storage::ScoreTable earlier = storage::Scores{home.path()}.tables().begin()->first;
    storage::ScoreTable rail = earlier;
    rail.battery = "rail";
    rail.edition = storage::table_for({.mode = "siege"}, *content_of()->rules).edition;
    CHECK(storage::Scores{home.path()}.add(rail, {.id = "new", .score = 7, .alert = 4},
                                           {.games = 1}));

    storage::Scores scores{home.path()};
    CHECK(contains(read_whole(home.path() / "scores.json"), R"("format": 3)"));
    CHECK(scores.best(earlier) == 400);
    CHECK(scores.tables().at(rail).at(0).alert == 4);
    CHECK(scores.lifetime().games == 2);
    CHECK(scores.take_messages().empty());
    CHECK_FALSE(storage::is_from_earlier_game(rail, *content_of()->rules));
    CHECK_FALSE(storage::is_from_earlier_game({"classic"}, *content_of()->rules));
}

TEST_CASE("the samples of replay format 2 open whole") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/2", home.path(),
                          std::filesystem::copy_options::recursive);
    storage::Records records{home.path()};
    const storage::ScoreEntry& best = records.scores.tables().begin()->second.at(0);
    Playback finished =
        records.replays.open(storage::ReplayStore::Kind::finished, best.id, *content_of()->rules)
            .value();
    finished.run_to_end();
    CHECK_FALSE(finished.differs_at());
    CHECK(finished.world().score == best.score);
    CHECK(finished.replay().notes.order == records.scores.first_known_replay());

    // It was killed after two reloads, and so goes on in its journal.
    Playback run = records.replays
                       .open(storage::ReplayStore::Kind::suspended,
                             records.replays.run_to_continue().value(), *content_of()->rules)
                       .value();
    run.run_to_end();
    CHECK_FALSE(run.differs_at());
    CHECK(run.replay().commands.size() == 2);
    CHECK(run.world().tick == 480);
    CHECK(records.take_messages().empty());
}

TEST_CASE(
    "the samples of a career, a battery's scores, a zip mod and an order of mods open whole") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/3", home.path(),
                          std::filesystem::copy_options::recursive);
    storage::Records records{home.path()};
    storage::Preferences preferences{home.path()};
    CHECK(records.career.record().goals.contains("first_watch"));
    CHECK(storage::best_of(records.career.record().waves, "rail") == 1);

    const mods::LoadedMods mods = mods::load_with_mods(
        {project_root / "assets"}, mods::ModsFolder{home.path()}, preferences, {});
    REQUIRE(mods.content);
    CHECK(mods.listed.at(0).title == "Frail");
    CHECK(mods.listed.at(1).author == "A. Modder");
    storage::ScoreTable table = storage::table_for({.mode = "siege",
                                                    .difficulty = "normal",
                                                    .battery = "rail",
                                                    .mods = fingerprint_of(*mods.content)},
                                                   *mods.content->rules);
    CHECK(records.scores.best(table) == 0);
    table.edition = 1;
    CHECK(storage::is_from_earlier_game(table, *mods.content->rules));
    const storage::ScoreEntry& best = records.scores.tables().at(table).at(0);
    CHECK(best.alert == 2);
    for (const auto& [kind, id] :
         {std::pair{storage::ReplayStore::Kind::finished, best.id},
          {storage::ReplayStore::Kind::suspended, records.replays.run_to_continue().value()}}) {
        Playback playback = records.replays.open(kind, id, *content_of()->rules).value();
        playback.run_to_end();
        CHECK_FALSE(playback.differs_at());
        CHECK(playback.world().setup.battery == Name{"rail"});
        CHECK(playback.world().score == 3);
        CHECK(storage::table_for(playback.replay().notes, *playback.world().rules).edition == 1);
    }
    CHECK(records.take_messages().empty());
    CHECK(preferences.take_messages().empty());
}

TEST_CASE("the sample of scores in format 3 keeps its edition and both batteries") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/6/scores.json", home.path());
    storage::Scores scores{home.path()};
    REQUIRE(scores.tables().size() == 1);
    const auto& [table, entries] = *scores.tables().begin();
    CHECK(std::tie(table.edition, table.battery, table.second_battery) ==
          std::tuple{2, "flak", "mines"});
    CHECK(entries.at(0).score > 0);
    CHECK(scores.take_messages().empty());
}
