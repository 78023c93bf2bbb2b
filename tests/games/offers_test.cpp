#include "sim/siege/offers.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/usefulness.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

/// In how many of that many draws each card is on offer.
std::map<Name, int> offers_in(World world, int draws = 300) {
    std::map<Name, int> counts;
    for (world.wave = 5; draws > 0; --draws) {
        ++world.setup.seed;
        CardOffers cards = *world.mode_part<CardOffers>();
        draw_offers(world, cards);
        for (const Name name : cards.offered) {
            ++counts[name];
        }
    }
    return counts;
}

World siege_with(std::string_view toml, std::string_view mode = "siege") {
    return new_game(content_of(toml)->rules, {Name{mode}});
}

bool is_ever_offered(const World& world, std::string_view card) {
    return offers_in(world, 40).contains(Name{card});
}

} // namespace

TEST_CASE(
    "a card waits for those that it requires, and shuts out those that it excludes, both ways") {
    World world =
        siege_with("upgrade.warheads = { requires = ['boosters'], weight = 50 }\nupgrade.jammer = "
                   "{ excludes = ['boosters'], weight = 50 }\nupgrade.boosters = { excludes = "
                   "['armour'], weight = 50 }\nupgrade.armour.weight = 50");
    CHECK_FALSE(is_ever_offered(world, "warheads"));
    CHECK(is_ever_offered(world, "jammer"));
    take_card(world, Name{"boosters"});
    CHECK(is_ever_offered(world, "warheads"));
    CHECK_FALSE(is_ever_offered(world, "jammer"));
    CHECK_FALSE(is_ever_offered(world, "armour"));
    check_refused("upgrade.warheads.requires = ['warheads']", {"can never be offered"});
    check_refused("upgrade.warheads = { requires = ['armour'], excludes = ['armour'] }",
                  {"that it excludes"});
}

TEST_CASE("a card is offered in its modes and their heirs") {
    constexpr std::string_view toml =
        "mode.castle.extends = 'siege'\nmode.keep.extends = 'castle'\nupgrade.warheads = { modes = "
        "['castle'], weight = 50 }";
    CHECK_FALSE(is_ever_offered(siege_with(toml), "warheads"));
    CHECK(is_ever_offered(siege_with(toml, "keep"), "warheads"));
}

TEST_CASE("a rare card comes less often, and more often once its family is held") {
    World world =
        siege_with("mode.siege.upgrades = { lean = 400 }\nupgrade.warheads = "
                   "{ rarity = 'rare', families = ['fire'] }\nupgrade.armour.families = ['fire']");
    std::map<Name, int> counts = offers_in(world, 2000);
    CHECK(counts[Name{"warheads"}] * 3 < counts[Name{"boosters"}]);
    take_card(world, Name{"armour"});
    counts = offers_in(world, 2000);
    // A quarter of the chance, five times over.
    CHECK(counts[Name{"warheads"}] ==
          doctest::Approx(1.25 * counts[Name{"boosters"}]).epsilon(0.25));
}

TEST_CASE("a card that is held comes more often, for its further levels") {
    World world = siege_with("mode.siege.upgrades = { lean = 0, held = 400 }");
    take_card(world, Name{"flak_guns"});
    std::map<Name, int> counts = offers_in(world, 1000);
    CHECK(counts[Name{"flak_guns"}] > 2 * counts[Name{"bunkers"}]);
}

TEST_CASE("a card that would change nothing in this game is never offered") {
    constexpr std::string_view toml = R"(
mode.squares = { extends = "siege", middle_turret = "turret_square" }
upgrade.rockets = { weight = 50, percent.prefab.rocket.gravity.speed = 50 }
upgrade.drones = { weight = 50, percent.prefab.drone_scout.hover.speed = 150 }
upgrade.same = { weight = 50, percent.prefab.blast.blast.radius = 100 }
upgrade.flak_guns.weight = 50)";
    World world = siege_with(toml);
    CHECK(is_ever_offered(world, "flak_guns"));
    CHECK_FALSE(is_ever_offered(siege_with(toml, "squares"), "flak_guns"));
    for (const char* card : {"rockets", "drones", "same"}) {
        CHECK_FALSE(is_ever_offered(world, card));
    }
    take_card(world, Name{"scout_drone"});
    CHECK(is_ever_offered(world, "drones"));
}

TEST_CASE("every stock card is of use at each of its levels") {
    for (const Card& card : plain_content()->rules->cards) {
        World world = new_game(plain_content()->rules,
                               {.mode = Name{"siege"},
                                .battery = card.batteries.empty() ? Name{} : card.batteries[0]});
        for (const Name needed : card.needs) {
            take_card(world, needed);
        }
        repeat(card.weight > 0 ? card.levels : 0, [&] {
            CHECK_MESSAGE(is_useful(world, card), std::string{world.rules->names.spell(card.name)});
            take_card(world, card.name);
        });
    }
}

TEST_CASE("a mod may remove a part that stock cards, batteries or alerts would change") {
    for (const char* removal : {"mode.siege.upgrades = false", "prefab.turret_round.turret = false",
                                "mode.siege.tally = false", "mode.siege.special = false"}) {
        CHECK(load({}, {removal}).report == "");
    }
}
