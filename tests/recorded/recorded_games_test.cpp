#include "replay/game_report.hpp"
#include "replay/playback.hpp"
#include "replay/replay_file.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <set>
using namespace flakfall;

// These files are never recorded again: a change that breaks one would break players' replays too.
TEST_CASE("each recorded game gives the result that stands beside it") {
    std::set<std::string> modes;
    for (const auto& file :
         std::filesystem::directory_iterator{project_root / "tests/fixtures/replays"}) {
        if (std::filesystem::path path = file.path(); path.extension() == ".replay") {
            CAPTURE(path.string());
            Playback playback{unpack_replay(read_whole(path))};
            playback.run_to_end();
            CHECK(playback.differs_at().value_or(0) == 0);
            const auto result = nlohmann::json::parse(report_game(playback.world(), false));
            const auto expected =
                nlohmann::json::parse(read_whole(path.replace_extension(".json")));
            for (const auto& [key, value] : expected.items()) {
                CHECK(result.at(key).dump() == value.dump());
            }
            modes.insert(playback.replay().notes.mode);
        }
    }
    CHECK(modes == std::set<std::string>{"classic", "classic_tournament", "daily", "mission",
                                         "outpost", "sandbox", "siege"});
}
