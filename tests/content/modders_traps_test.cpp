#include "sim/components/gravity.hpp"
#include "sim/components/health.hpp"
#include "support/loading.hpp"

#include <fmt/format.h>

using namespace flakfall;

TEST_CASE("a table that says replace keeps nothing of what it extends, or of earlier layers") {
    const auto content = content_of(R"([mode.short]
extends = "siege"
victory.wave = 1
[mode.short.waves]
replace = true
1 = { seconds = 5, threats = { missile = 3 } }
[prefab.rocket_heir]
health = { replace = true, max = 7 }
[prefab.rocket_quick]
replace = true
extends = "rocket"
[prefab.town.health]
replace = true
max = 5
)");
    const Attack& attack = find_named(content->rules->modes, Name{"short"})->attack;
    CHECK(attack.waves.size() == 1);
    CHECK(attack.roster.empty());
    const auto siege_waves = [](const Content& loaded) {
        return find_named(loaded.rules->modes, Name{"siege"})->attack.waves.size();
    };
    REQUIRE(siege_waves(*plain_content()) > 1);
    CHECK(siege_waves(*content) == siege_waves(*plain_content()));
    CHECK(part_of<Health>(*content, "rocket_heir").max == 7);
    CHECK(part_of<Gravity>(*content, "rocket_quick").speed == 60);
    CHECK_FALSE(part_of<Health>(*content, "town").remains);
    CHECK(content_of("prefab.missile_fast.gravity = { replace = true, speed = 9 }")
              ->rules_fingerprint !=
          content_of("prefab.missile_fast.gravity.speed = 9")->rules_fingerprint);
}

TEST_CASE("a removal that breaks the stock data is one error, at the line that removes") {
    check_refused("\nmode.siege.waves.6 = false",
                  {"mod.toml:2:", "wave 6 is removed", "victory.wave = 5"});
    check_refused("mode.short = { extends = 'siege', waves.6 = false }",
                  {"mod.toml:1:", "waves.replace"});
    check_refused("prefab.interceptor = false",
                  {"mod.toml:1:", "prefab.interceptor is removed here", ".toml:"});

    check_refused("mode.plain.field = [1000, 100]", {"mod.toml:1:", "the ground is at 600"});
    check_refused("prefab.rocket.score = false\neffect = false",
                  {"mod.toml:2:", "effect is removed here"});
    check_refused("mode.mission = false", {"mod.toml:1:", "There are more"});
    check_refused("formation.replace = true", {"mod.toml:1:", "formation is replaced here"});
}

TEST_CASE("the advice fits the slip") {
    check_refused("prefab.rocket.zzzzzz = {}", {"sprite", "warhead"});
    check_refused("prefab.rocket.sprite.image = ['city', 'logo']", {"Give one, not a list", "GIF"});
    check_refused("prefab.rocket.gravity = {\n speed = 9\n}", {"must fit on one line"});
    check_refused("prefab.rocket.gravity = { speed = 9, }", {"cannot end in a comma"});
    check_refused("mod.siege.turrets = 3", {"Did you mean mode.siege?"});
    check_refused("mod.titel = 'Castle'", {"Did you mean \"title\"?"});
    check_refused("prefab.splitter = false", {"still needed", "siege.toml"});
    check_says(load_text("prefab.splittr = false"),
               {"there is no prefab.splittr to remove", "splitter"});
    check_says(load_text("mode.plain.waves.1 = { seconds = 9, threats.rocket = 6 }"),
               {"warning", "has no budget"});
}

TEST_CASE("text has the same room in any script") {
    const auto hint_of = [](int letters) {
        std::string text;
        repeat(letters, [&] { text += "ж"; });
        return fmt::format("prefab.rocket.threat.hint = '{}'", text);
    };
    CHECK(load_text(hint_of(200)).errors == 0);
    check_refused(hint_of(201), {"200 letters"});
}

TEST_CASE("a manifest changes no rule, and a required mod is loaded first") {
    const TempFolder mods;
    const auto castle = mods.write(
        "castle.toml",
        "mod = { title = 'Castle', requires = ['Dragons'] }\nprefab.missile.gravity.speed = 1");
    const auto dragons =
        mods.write("dragons/mod.toml", "prefab.missile.gravity.speed = 2").parent_path();
    CHECK(part_of<Gravity>(*load({castle, dragons}).content, "missile").speed == 1);
    check_says(load({castle}), {"castle.toml:1:", "requires the mod \"Dragons\""});
    CHECK(fingerprint_of(*load({mods.write("words.toml", "mod.title = 'Words'")}).content) == 0);
    CHECK(load({mods.write("a.toml", "mod.requires = ['b']"),
                mods.write("b.toml", "mod.requires = ['a']")})
              .errors == 0);
}
