#include "replay/game_report.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("a mod that turns on what is now always on loads without a word") {
    const TempFolder folder;
    const Loaded loaded = load({folder.write("old.toml", R"(
        mode.siege = { mix_parts = true, upgrades.only_useful = true }
        difficulty.hard.set."mode.siege.mix_parts" = true
        difficulty.easy.set.mode.siege.upgrades.only_useful = true)")});
    CHECK(loaded.content);
    CHECK(loaded.report == "");
}

TEST_CASE("no mod can turn a fix off, and nothing shows its flag") {
    const Loaded loaded =
        load_text("mode.siege = { mix_parts = false, upgrades.only_useful = false }");
    check_says(loaded, {"warning: mix_parts is now always on", "warning: only_useful is now"});
    const World world = new_game(loaded.content->rules, {Name{"siege"}});
    CHECK(world.mode().mix_parts);
    CHECK(world.mode().only_useful);
    CHECK_FALSE(contains(report_game(world, true), "mix_parts"));
    check_refused("mode.siege.only_useful = false", {"unknown key"});
    CHECK_FALSE(contains(load_text("mode.siege.mix_part = true").report, "mix_parts"));
}
