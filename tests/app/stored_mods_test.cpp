#include "missions/sharing/attempt_coding.hpp"
#include "missions/sharing/shared_mission.hpp"
#include "mods/mod_loader.hpp"
#include "storage/records.hpp"
#include "support/loading.hpp"

using namespace flakfall;

// Sample 4 is from the last release with replay format 2. Sample 5 is the same home once the run
// has been continued and saved in format 3, and a mod with a `name` has been added.
TEST_CASE("a mod with retired keys keeps its scores, and its run keeps the old behaviour") {
    for (const char* sample : {"4", "5"}) {
        CAPTURE(std::string{sample});
        const TempFolder home;
        std::filesystem::copy(project_root / "tests/fixtures/stored" / sample, home.path(),
                              std::filesystem::copy_options::recursive);
        storage::Records records{home.path()};
        const mods::LoadedMods mods =
            mods::load_with_mods({project_root / "assets"}, mods::ModsFolder{home.path()},
                                 storage::Preferences{home.path()}, {});
        REQUIRE(mods.content);
        CHECK(mods.problems.describe() == "");
        const Rules& rules = *mods.content->rules;
        const storage::ScoreTable table =
            storage::table_for({.mode = "parade",
                                .difficulty = "normal",
                                .mods = fingerprint_of(*mods.content, "parade")},
                               rules);
        REQUIRE(records.scores.best(table) == 5);
        for (const auto& [kind, id] :
             {std::pair{storage::ReplayStore::Kind::finished,
                        records.scores.tables().at(table).at(0).id},
              {storage::ReplayStore::Kind::suspended, records.replays.run_to_continue().value()}}) {
            Playback playback = records.replays.open(kind, id, rules).value();
            playback.run_to_end();
            CHECK_FALSE(playback.differs_at());
            CHECK(playback.world().mode().mix_parts ==
                  (kind == storage::ReplayStore::Kind::finished));
        }
        CHECK(records.take_messages().empty());
    }
}

// Sample 7 is from 0.2.0. Its last game was cut off as it ended.
TEST_CASE(
    "an editor's set, a received mission, a guest's score and an ending of 0.2.0 open whole") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/7", home.path(),
                          std::filesystem::copy_options::recursive);
    storage::Records records{home.path()};
    const storage::Preferences preferences{home.path()};
    CHECK((preferences.settings().language == "pt" && preferences.settings().aim_above_finger));
    const mods::LoadedMods mods = mods::load_with_mods(
        {project_root / "assets"}, mods::ModsFolder{home.path()}, preferences, {});
    REQUIRE(mods.content);
    CHECK(mods.problems.describe() == "");
    const Rules& rules = *mods.content->rules;
    CHECK(find_named(rules.missions, Name{"mission_2d7f82"}) != nullptr);
    CHECK(missions::read_attempt(records.missions.best_try("mission_2d7f82")).size() > 240);

    const storage::MissionShelf::Received& received = records.missions.received().at(0);
    CHECK(received.medal == 3);
    CHECK(missions::open_code(*mods.content, received.code).result.figures.shots == 1);

    CHECK(records.career.record().goals.contains("first_watch"));
    for (const auto& [entry, score] :
         {std::pair{records.scores.guests().begin()->second.at(0), 750},
          {records.scores.tables().begin()->second.at(0), 400}}) {
        CHECK(entry.score == score);
        Playback playback =
            records.replays.open(storage::ReplayStore::Kind::finished, entry.id, rules).value();
        playback.run_to_end();
        CHECK_FALSE(playback.differs_at());
    }
    CHECK(records.take_messages().empty());
}
