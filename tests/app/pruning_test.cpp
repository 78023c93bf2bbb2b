#include "app/screens/play/game_saver.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

struct ManyGames {
    TempFolder home;
    std::vector<std::string> ids; ///< The latest first.

    /// As a copy of the game that has just been started. The clock runs backward.
    void finish_games(int count, std::int64_t score = 0) {
        storage::Records records{home.path()};
        repeat(count, [&] {
            play::Match match{content_of(), {Name{"plain"}}, nullptr};
            match.notes().id = std::to_string(9000 - ids.size());
            match.notes().score = score;
            app::GameSaver{records, match}.finish("");
            ids.insert(ids.begin(), match.notes().id);
            std::filesystem::last_write_time(home.path() / "replays" / (ids.front() + ".replay"),
                                             std::filesystem::file_time_type::clock::now() +
                                                 std::chrono::hours{100 - std::ssize(ids)});
        });
    }

    std::vector<std::string> kept() const {
        return storage::ReplayStore{home.path()}.ids(storage::ReplayStore::Kind::finished);
    }
};

} // namespace

TEST_CASE_FIXTURE(ManyGames, "the latest 20 replays are kept whatever the clock says, and those "
                             "behind scores, and files that are not ours") {
    home.write("replays/from a friend.replay", "x");
    finish_games(1, 10);
    finish_games(23);
    std::vector<std::string> wanted{ids.begin(), ids.begin() + 20};
    wanted.insert(wanted.end(), {ids.back(), "from a friend"});
    CHECK(kept() == wanted);
}

TEST_CASE_FIXTURE(ManyGames, "the replays behind scores outlive the loss of those scores") {
    finish_games(2, 10);
    SUBCASE("the file is missing") {
        std::filesystem::remove(home.path() / "scores.json");
    }
    SUBCASE("both copies are damaged") {
        home.write("scores.json", "{");
        home.write("scores.json.backup", "");
    }
    finish_games(1);
    finish_games(21);
    std::vector<std::string> wanted{ids.begin(), ids.begin() + 20};
    wanted.insert(wanted.end(), ids.end() - 2, ids.end());
    CHECK(kept() == wanted);
}
