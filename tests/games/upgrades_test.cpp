#include "sim/actions/damage.hpp"
#include "sim/components/gravity.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/offers.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/systems/systems.hpp"
#include "support/between_waves.hpp"
#include "support/loading.hpp"
#include "view/siege/card_description.hpp"

using namespace flakfall;

namespace {

/// Siege after its first wave, with the offers on the table.
World at_first_choice(std::string_view toml) {
    World world = new_game(content_of(toml)->rules, {Name{"siege"}});
    while (world.offers().empty()) {
        run(world, 1);
    }
    return world;
}

/// Makes a pick, and if that ends the choice of cards, takes the safer attack.
void pick(World& world, Pick choice) {
    send_pick(world, choice);
    if (world.play_state().offers_attacks) {
        send_pick(world, Pick::attack(1));
    }
}

} // namespace

TEST_CASE("a card shows the values as they really are and will be, after other layers") {
    World world = plain_world(R"(
        mode.plain.percent."prefab.shell.flight.speed" = 50
        upgrade.quick.percent."prefab.shell.flight.speed" = [120, 150])");
    take_card(world, Name{"quick"});
    const view::CardDescription card =
        view::describe_card(world, *find_named(world.rules->cards, Name{"quick"}),
                            Look{}.translator(world.rules->names));
    CHECK(card.level == 2);
    CHECK(card.lines.at(0).label == "Shell flight speed");
    CHECK(card.lines.at(0).before == "360");
    CHECK(card.lines.at(0).after == "450");
    CHECK(card.lines.at(0).change == "+25%");
}

TEST_CASE("overrides apply in the order mode, difficulty, wave, upgrade, power-up") {
    const auto rules = content_of(R"(
        mode.plain.set."prefab.rocket.gravity.speed" = 1
        difficulty.hard.set."prefab.rocket.gravity.speed" = 10
        mode.plain.waves.1 = { seconds = 1, percent."prefab.rocket.gravity.speed" = 200 }
        upgrade.u.set."prefab.rocket.gravity.speed" = 7
        power_up.shield.percent."prefab.rocket.gravity.speed" = 300)")
                           ->rules;
    World world = new_game(rules, {Name{"plain"}, 1, Name{"hard"}});
    const auto speed = [&] { return world.prefab_part<Gravity>(Name{"rocket"})->speed; };
    CHECK(speed() == 20);
    begin_power_up(world, Name{"shield"}, {});
    take_card(world, Name{"u"});
    CHECK(speed() == 21);
}

TEST_CASE("three different offers wait for a pick, and only the one picked is taken") {
    World world = at_first_choice("prefab.missile.warhead.damage = 0");
    const std::vector<Name> offers(world.offers().begin(), world.offers().end());
    CHECK(std::set<Name>(offers.begin(), offers.end()).size() == 3);
    for (const Name offer : offers) {
        CHECK_FALSE(find_named(world.rules->cards, offer)->gift.mends());
    }
    pick(world, Pick::take(4));
    run(world, 600);
    CHECK(world.wave == 1);
    pick(world, Pick::take(2));
    CHECK(world.wave == 2);
    CHECK(taken_cards(world).size() == 1);
    CHECK(level_of(world, offers[1]) == 1);
}

TEST_CASE("damage carries over, and scrap buys a repair beside the cards") {
    World world = at_first_choice("prefab.missile.warhead.damage = 5");
    const int lost = health_lost(world);
    REQUIRE(lost > 0);
    const Ware repair = world.play_state().wares[0];
    REQUIRE(repair.name == Name{"repair_crews"});
    world.statistics.scrap = repair.price - 1;
    pick(world, Pick::buy(1));
    run(world, 2);
    CHECK(health_lost(world) == lost);

    world.statistics.scrap = repair.price + 100;
    pick(world, Pick::buy(1));
    run(world, 2);
    CHECK(health_lost(world) == 0);
    CHECK(world.play_state().wares[0].price > repair.price);
    for (const int nothing_to_mend : {1, 2, 3}) {
        pick(world, Pick::buy(nothing_to_mend));
    }
    CHECK(world.statistics.scrap == 100);
    CHECK(world.offers().size() == 3);
}

TEST_CASE("a repair without a price takes the place of a card") {
    World world =
        at_first_choice("prefab.missile.warhead.damage = 5\nupgrade.repair_crews.price = 0");
    REQUIRE(world.offers()[2] == Name{"repair_crews"});
    pick(world, Pick::take(3));
    run(world, 2);
    CHECK(health_lost(world) == 0);
    CHECK(world.wave == 2);
}

TEST_CASE("a reroll deals other cards at a rising price, and declining pays") {
    World world = at_first_choice("prefab.missile.warhead.damage = 0\nmode.siege.upgrades = { "
                                  "reroll = 5, reroll_step = 2, decline = 9 }");
    world.statistics.scrap = 18;
    for (const int left : {13, 6}) {
        const std::vector<Name> before(world.offers().begin(), world.offers().end());
        pick(world, Pick::reroll());
        CHECK(world.statistics.scrap == left);
        CHECK(std::ranges::find_first_of(before, world.offers()) == before.end());
    }
    pick(world, Pick::reroll());
    pick(world, Pick::decline());
    CHECK(world.statistics.scrap == 15);
    CHECK(taken_cards(world).empty());
}

TEST_CASE("each standing city pays scrap, and a share of the wave's points") {
    World world =
        new_game(content_of("prefab.missile.warhead.damage = 0\nmode.siege.tally = { shot_points = "
                            "0, city_points = 1, city_share = 10, city_scrap = 3 }")
                     ->rules,
                 {Name{"siege"}});
    deal_damage(world, all_of(world, "city").at(0), 999, {});
    run(world, 1);
    world.score += 1000;
    run_until(world, EventKind::wave_cleared);
    CHECK(world.score == 1000 + 4 * 101);
    CHECK(world.statistics.scrap == 4 * 3);
}

TEST_CASE("a card says which evolution it leads to, which is offered once both cards are ready") {
    World world = at_first_choice("prefab.missile.warhead.damage = 0");
    repeat(3, [&] { take_card(world, Name{"tinder"}); });
    const view::CardDescription card =
        view::describe_card(world, *find_named(world.rules->cards, Name{"afterburn"}),
                            Look{}.translator(world.rules->names));
    CHECK(std::ranges::any_of(card.prospects, [](const view::CardDescription::Prospect& prospect) {
        return prospect.is_reached && contains(prospect.text, "Inferno");
    }));
    take_card(world, Name{"afterburn"});
    CardOffers cards = *world.mode_part<CardOffers>();
    draw_offers(world, cards);
    CHECK(cards.offered[0] == Name{"inferno"});
}

TEST_CASE("an upgrade at its last level is offered no more, and a spent drone returns") {
    World world =
        at_first_choice("prefab.missile.warhead.damage = 0\nmode.siege.upgrades.slots = 0");
    for (const Card& card : world.rules->cards) {
        repeat(card.name == Name{"boosters"} || !is_in_deck(world, card) ? 0 : card.levels,
               [&] { take_card(world, card.name); });
    }
    draw_offers(world, world.entities.get<CardOffers>(world.director));
    play_state_system(world);
    REQUIRE(world.offers().size() == 1);
    CHECK(world.offers()[0] == Name{"boosters"});
    remove_entity(world, all_of(world, "drone_repair").at(0));
    pick(world, Pick::take(1));
    CHECK(all_of(world, "drone_repair").size() == 1);
}
