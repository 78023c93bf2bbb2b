#include "storage/career.hpp"
#include "support/loading.hpp"
#include "support/messages.hpp"

using namespace flakfall;

TEST_CASE("two copies of the game keep each other's career, and no figure falls") {
    const TempFolder home;
    storage::Career first{home.path()};
    storage::Career second{home.path()};
    first.add({.goals{"one"}, .alerts{{"flak", 3}, {"rail", 0}}});
    second.add({.goals{"two"}, .alerts{{"flak", 1}}, .days{"2027-01-31"}});
    CHECK((storage::Career{home.path()}.record() ==
           storage::CareerRecord{
               .goals{"one", "two"}, .alerts{{"flak", 3}, {"rail", 0}}, .days{"2027-01-31"}}));
}

TEST_CASE("a damaged career comes back from its backup, and a newer one is left alone") {
    const TempFolder home;
    storage::Career{home.path()}.add({.goals{"one"}});
    home.write("career.json", R"({"format": 1, "goals": 7})");
    storage::Career career{home.path()};
    CHECK(career.record().goals.contains("one"));
    CHECK(contains(career.take_messages().at(0), "career.json.damaged"));

    const auto file = home.write("career.json", R"({"format": 99})");
    career.add({.goals{"two"}});
    CHECK(career.record().goals.contains("two"));
    CHECK(contains(career.take_messages().at(0), "newer"));
    CHECK(read_whole(file) == R"({"format": 99})");
}

TEST_CASE("a career that could not be saved is saved once there is room" *
          doctest::skip(!has_full_device())) {
    const TempFolder home;
    storage::Career career{home.path()};
    std::filesystem::create_symlink("/dev/full", home.path() / "career.json.tmp");
    career.add({.goals{"one"}});
    CHECK(contains(career.take_messages().at(0), "No space left"));
    career.save_unsaved();
    CHECK(storage::Career{home.path()}.record().goals.contains("one"));
}
