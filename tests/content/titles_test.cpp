#include "replay/read_rules.hpp"
#include "replay/write_rules.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/special.hpp"
#include "sim/components/threat.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

template <typename Records>
std::string_view title_among(const Rules& rules, const Records& records, std::string_view name) {
    const auto* record = find_named(records, Name{name});
    REQUIRE(record != nullptr);
    return rules.names.spell(record->title);
}

} // namespace

TEST_CASE("the stock data spells out every text that a player reads") {
    const auto content = load().content;
    std::set<Name> written{Special{}.title};
    const std::function<void(const Node&)> gather = [&](const Node& node) {
        written.emplace(node.text);
        std::ranges::for_each(node.items, gather);
        for (const auto& [key, child] : node.children) {
            if (node.path.ends_with(".shows") || node.path.ends_with(".costs")) {
                written.emplace(key);
            }
            gather(child);
        }
    };
    gather(*content->tree);
    REQUIRE(content->texts.size() > 300);
    for (const Name shown : content->texts) {
        CHECK_MESSAGE(written.contains(shown), content->rules->names.spell(shown));
    }
    for (const char* kind : {"upgrade", "family", "battery", "goal", "mission", "mission_set",
                             "difficulty", "twist", "power_up", "palette"}) {
        for (const auto& entry : content->tree->find(kind)->children) {
            CHECK_MESSAGE(entry.second.find("title") != nullptr, entry.second.path);
        }
    }
}

TEST_CASE("what a mod leaves untitled is titled after its name, in a text that can be translated") {
    const auto content = content_of(R"(
        upgrade.city_shield = { families = ["old_guard"], set.prefab.town.health.max = 200 }
        upgrade.hot_tinder.extends = "tinder"
        difficulty.very_hard.extends = "hard"
        palette.night_owl.extends = "deuteranopia"
        alert.no_mercy.level = 3
        mission.mine = { extends = "my_base", destroy = "rocket_quick", protect = "town", seconds = 9 }
        [mission.my_base]
        title = "Base"
        in_set = "giants"
        mode = "mission"
        bronze = {}
        silver = {}
        gold = {})");
    const Rules& rules = *content->rules;
    CHECK(title_among(rules, rules.cards, "hot_tinder") == "Hot tinder");
    CHECK(title_among(rules, rules.difficulties, "very_hard") == "Very hard");
    CHECK(title_among(rules, content->look.palettes, "night_owl") == "Night owl");
    const Card& card = *find_named(rules.cards, Name{"city_shield"});
    for (const auto& [given, expected] :
         {std::pair{card.title, "City shield"},
          {card.lines.at(0).label, "Town health max"},
          {rules.title_of_family(Name{"old_guard"}), "Old guard"},
          {find_named(rules.alerts, Name{"no_mercy"})->text, "No mercy"},
          {find_named(rules.modes, Name{"plain"})->poster.title, "Plain"},
          {content->title_of(Name{"rocket_quick"}), "Rocket quick"},
          {find_named(rules.missions, Name{"mine"})->objective,
           "Destroy the rocket quick in time. Protect the town."}}) {
        CHECK(rules.names.spell(given) == expected);
        CHECK(content->texts.contains(given));
    }
}

TEST_CASE("a prefab's title is its codex entry's before its boss's") {
    const std::string boss = "prefab.rocket.boss.title = 'Big one'\n";
    CHECK(content_of(boss)->title_of(Name{"rocket"}) == Name{"Big one"});
    CHECK(content_of(boss + "codex.rocket.title = 'Entry'")->title_of(Name{"rocket"}) ==
          Name{"Entry"});
}

TEST_CASE("a mod reaches a stock card's line by its label, written with underscores or in words") {
    const auto lines_with = [](std::string_view toml) {
        return find_named(content_of(toml)->rules->cards, Name{"tinder"})->lines.size();
    };
    CHECK(lines_with("upgrade.tinder.shows.reach = 'mode.siege.on.tinder.near.most'") == 1);
    CHECK(lines_with("upgrade.tinder.shows.reach = false") == 0);
}

TEST_CASE("titles are no part of the rules, and a replay's rules get default ones") {
    const auto retitled =
        content_of("difficulty.easy.title = 'Mild'\nupgrade.tinder.title = 'Spark'");
    CHECK(retitled->rules_fingerprint == plain_content()->rules_fingerprint);
    CHECK(fingerprint_of(*retitled) == fingerprint_of(*plain_content()));
    const Setup setup{.mode = Name{"siege"}, .difficulty = Name{"easy"}};
    const std::string recorded = write_rules(*retitled->rules, setup);
    CHECK(recorded == write_rules(*plain_content()->rules, setup));

    Problems problems;
    const auto bare = read_rules(std::make_shared<Source>(Source{"rules", recorded}), problems);
    REQUIRE(bare);
    CHECK(title_among(*bare->rules, bare->rules->cards, "tinder") == "Tinder");
}
