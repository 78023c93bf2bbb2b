#include "content/mod_changes.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

/// A mode with a threat, a card and a battery of its own.
constexpr std::string_view lagoon_mod = R"(
[prefab.leech]
extends = "missile"
gravity.speed = 33
[mode.lagoon]
extends = "siege"
waves.roster.leech.from = 1
[battery.gaff]
modes = ["lagoon"]
percent."prefab.interceptor.flight.speed" = 150
[upgrade.salt]
modes = ["lagoon"]
families = ["brine"]
percent."prefab.missile.gravity.speed" = 90
[upgrade.barb]
batteries = ["gaff"]
percent."prefab.missile.gravity.speed" = 80
[family.brine.bonus.pair]
cards = 2
percent."prefab.missile.gravity.speed" = 70
)";

/// The stock modes whose scores `toml` splits, with a space after each.
std::string stock_modes_split_by(const std::string& toml) {
    const TempFolder folder;
    const Loaded loaded = load({folder.write("mod.toml", toml)});
    REQUIRE_MESSAGE(loaded.content, loaded.report);
    std::string split;
    for (const std::string mode : {"siege", "daily", "classic"}) {
        split += fingerprint_of(*loaded.content, mode) != 0 ? mode + " " : "";
    }
    return split;
}

} // namespace

TEST_CASE("a mod splits the scores of the modes that it changes, and of no others") {
    const std::string lagoon{lagoon_mod};
    const std::string slower = "percent.'prefab.missile.gravity.speed' = 50\n";
    const std::string shoal = "[place.shoal]\nthreats.leech = 1\n";
    for (const auto& expected : std::vector<std::pair<std::string, std::string>>{
             {lagoon, ""},
             {lagoon + "[mode.siege.waves.roster.leech]\nfrom = 9", "siege daily "},
             {lagoon + "[prefab.missile]\nexplosion.prefab = 'leech'", "siege daily "},
             {lagoon + "[upgrade.armour]\nmodes = ['lagoon']", "siege daily "},
             {lagoon + "[battery.rail]\nmodes = ['lagoon']", "siege daily "},
             {lagoon + shoal + "[mode.lagoon.waves.acts.deep]\nfrom = 3\nplaces = ['shoal']", ""},
             {lagoon + shoal + "[mode.daily.waves.acts.deep]\nfrom = 3\nplaces = ['shoal']",
              "daily "},
             {"upgrade.armour.weight = 0", "siege daily "},
             {"[battery.gaff]\n" + slower, "siege daily "},
             {"[upgrade.salt]\n" + slower, "siege daily "},
             {"[alert.sleet]\nlevel = 3\n" + slower, "siege daily "},
             {"[twist.sleet]\nkind = 'sky'\n" + slower, "daily "},
             {"twist.thin_air = false", "daily "},
             {"mode.classic.ground = 200", "classic "}}) {
        CAPTURE(expected.first);
        CHECK(stock_modes_split_by(expected.first) == expected.second);
    }
}

TEST_CASE("a mod of another mode leaves the table of a mod of Siege as it is") {
    const TempFolder folder;
    const auto lagoon = folder.write("lagoon.toml", lagoon_mod);
    const auto faster = folder.write("faster.toml", "prefab.missile.gravity.speed = 120");
    const auto both = load({lagoon, faster}).content;
    CHECK(fingerprint_of(*both) != 0);
    CHECK(fingerprint_of(*both) == fingerprint_of(*load({faster}).content));
    CHECK(fingerprint_of(*both, "lagoon") != fingerprint_of(*both));
    CHECK(fingerprint_of(*both, "lagoon") != fingerprint_of(*load({lagoon}).content, "lagoon"));
}

TEST_CASE("a mode reaches its places, with their threats, props and rewards") {
    const auto content = content_of(R"(
        prefab = { leech.extends = "rocket", buoy.extends = "town" }
        upgrade.pearl = { weight = 0, percent."prefab.rocket.gravity.speed" = 90 }
        place.shoal = { threats.leech = 1, props.a = { prefab = "buoy", at = [9, 9] }, reward = "pearl" }
        mode.lagoon = { extends = "siege", waves.acts.deep = { from = 3, places = ["shoal"] } })");
    const Definitions of_lagoon = definitions_in_reach(*content->rules, {Name{"lagoon"}});
    const Definitions of_siege = definitions_in_reach(*content->rules, {Name{"siege"}});
    for (const Definition& own : {Definition{"place", Name{"shoal"}},
                                  {"prefab", Name{"leech"}},
                                  {"prefab", Name{"buoy"}},
                                  {"upgrade", Name{"pearl"}}}) {
        CHECK(of_lagoon.contains(own));
        CHECK_FALSE(of_siege.contains(own));
    }
}

TEST_CASE("every stock prefab, status, formation and power-up is in the reach of some game") {
    const auto content = load().content;
    const Rules& rules = *content->rules;
    // The stock data has these two statuses only for mods to use.
    Definitions reached{{"status", Name{"marked"}}, {"status", Name{"enraged"}}};
    for (const ModeRules& mode : rules.modes) {
        reached.merge(definitions_in_reach(rules, {.mode = mode.name}));
    }
    for (const Mission& mission : rules.missions) {
        reached.merge(definitions_in_reach(rules, {.mode = mission.mode, .mission = mission.name}));
    }
    for (const std::string_view table : {"prefab", "status", "formation", "power_up"}) {
        const Node& definitions = *content->tree->find(table);
        for (const std::string_view name : definitions.keys()) {
            const bool is_extended =
                std::ranges::any_of(definitions.children, [&](const auto& other) {
                    const Node* parent = other.second.find("extends");
                    return parent != nullptr && parent->text == name;
                });
            CHECK_MESSAGE((is_extended || reached.contains({table, Name{name}})),
                          std::string{name});
        }
    }
}
