#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("the stock goals and codex name only what exists") {
    // In a mod, a name that nothing defines is warned of.
    const Loaded loaded =
        load({project_root / "assets/goals.toml", project_root / "assets/codex.toml"});
    CHECK(loaded.report == "");
    CHECK(fingerprint_of(*loaded.content) == 0);
}

TEST_CASE("a goal outlives a removed reward, goes with what it needs, and warns of a slip") {
    const Loaded loaded = load_text(R"(
        upgrade.gone = false
        battery.gone = false
        goal.kept = { text = "A", counts = "wave", unlocks.cards = ["gone", "armour", "armoor"] }
        goal.lost = { text = "B", counts = "wave", battery = "gone", unlocks.cards = ["armour"] })");
    REQUIRE_MESSAGE(loaded.content, loaded.report);
    const Goal* kept = find_named(loaded.content->goals, Name{"kept"});
    REQUIRE(kept != nullptr);
    CHECK(kept->cards.size() == 1);
    CHECK(find_named(loaded.content->goals, Name{"lost"}) == nullptr);
    check_says(loaded, {R"(no upgrade named "armoor")", R"(Did you mean "armour"?)"});
    CHECK_FALSE(contains(loaded.report, "named \"gone\""));
}
