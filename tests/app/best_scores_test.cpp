#include "app/storage/best_scores.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

namespace {

const ScoreTable siege{"siege"};

} // namespace

TEST_CASE("the best score is kept for each table") {
    const TempFolder home;
    BestScores scores{home.path() / "new folder"};
    CHECK(scores.offer(siege, 500, 2));
    CHECK_FALSE(scores.offer(siege, 400, 2));
    CHECK(scores.offer({"siege", 7}, 100, 1));
    const BestScores again{home.path() / "new folder"};
    CHECK(again.best(siege) == 500);
    CHECK(again.best({"siege", 7}) == 100);
    CHECK(scores.take_messages().empty());
}

TEST_CASE("two copies of the game keep each other's scores") {
    const TempFolder home;
    BestScores first{home.path()};
    BestScores second{home.path()};
    first.offer(siege, 900, 1);
    CHECK_FALSE(second.offer(siege, 300, 1));
    second.offer({"other"}, 5, 1);
    CHECK(BestScores{home.path()}.best(siege) == 900);
}

TEST_CASE("a damaged file is set aside, and its backup is used") {
    for (const std::string damage : {"", "{\"format\": 1, \"tab", "[]",
                                     R"({"format":1,"tables":{"siege":[{"score":"x"}]}})"}) {
        const TempFolder home;
        BestScores{home.path()}.offer(siege, 500, 2);
        home.write("scores.json", damage);
        BestScores scores{home.path()};
        CHECK(scores.best(siege) == 500);
        CHECK(contains(scores.take_messages().at(0), "scores.json.damaged"));
        CHECK(read_whole(home.path() / "scores.json.damaged") == damage);
        CHECK(BestScores{home.path()}.best(siege) == 500);
    }
}

TEST_CASE("a file from a newer version is left alone") {
    const TempFolder home;
    const auto file = home.write("scores.json", R"({"format": 99})");
    BestScores scores{home.path()};
    CHECK(scores.offer(siege, 500, 2));
    CHECK(contains(scores.take_messages().at(0), "newer"));
    CHECK(read_whole(file) == R"({"format": 99})");
}

TEST_CASE("with nowhere to save, the game says so and remembers until it closes") {
    const TempFolder home;
    for (const auto& folder : {std::optional{home.write("a file", "") / "below"}, {}}) {
        BestScores scores{folder};
        CHECK(scores.offer(siege, 500, 2));
        CHECK(scores.best(siege) == 500);
        CHECK(contains(scores.take_messages().at(0), "was not saved"));
    }
}
