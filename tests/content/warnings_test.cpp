#include "support/loading.hpp"

#include <fmt/format.h>

using namespace flakfall;

TEST_CASE("a threat that a wave would wait for without end gets a warning") {
    check_says(load_text("prefab.missile.gravity.speed = 0"),
               {"mod.toml:1", "warning: prefab.missile is a threat with no speed"});
    check_says(load_text("prefab.bomb.gravity = false"), {"prefab.bomb is a threat with no speed"});
    check_says(load_text("difficulty.easy.percent.\"prefab.missile.gravity.speed\" = 0"),
               {"An override"});
    for (const char* sound : {"prefab.missile.gravity = { speed = 0, acceleration = 9 }",
                              "prefab.missile.gravity.speed = 0\nprefab.missile.timer = { seconds "
                              "= 9, then = 'remove' }",
                              "prefab.rocket.gravity.speed = 0"}) {
        CHECK(load_text(sound).report == "");
    }
}

TEST_CASE("of very many errors the first 200 get advice, and the rest are counted") {
    std::string toml;
    for (int number = 0; number < 3000; ++number) {
        toml += fmt::format("prefab.p{}.extends = 'rockte'\n", number);
    }
    const Loaded loaded = load_text(toml);
    CHECK(loaded.errors == 3000);
    check_says(loaded, {"...and 2800 more."});
    CHECK(std::ranges::count(loaded.report, '?') == 200);
}

TEST_CASE("a circle of children is found at the end of a long line") {
    std::string toml;
    for (int number = 0; number < 3000; ++number) {
        toml += fmt::format("prefab.p{}.children.next.prefab = 'p{}'\n", number, number + 1);
    }
    check_refused(
        toml +
            "prefab.p3000.children.next.prefab = 'p2999'\nprefab.town.children.first.prefab = 'p0'",
        {"contains itself"});
}
