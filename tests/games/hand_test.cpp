#include "sim/components/blast.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/between_waves.hpp"

using namespace flakfall;

namespace {

/// A game with a hand of two, whose deck is the cards a to f, of two levels each. a and b evolve
/// into z.
struct SmallHand {
    SmallHand() {
        std::string toml = R"([mode.plain]
            waves.endless.seconds = 0
            upgrades = { offers = 3, slots = 2, sale = 7, purchase = 10, purchase_step = 5, reserve = 3, banish = 4, reroll = 1, decline = 2 }
            [upgrade]
            z = { evolution = true, requires = ["a", "b"], percent.prefab.burst.blast.radius = 200 }
        )";
        for (const char name : std::string_view{"abcdef"}) {
            toml += std::string{name} + " = { percent.prefab.burst.blast.radius = [200, 300] }\n";
        }
        const auto rules = content_of(toml)->rules;
        Setup setup{Name{"plain"}};
        for (const Card& card : rules->cards) {
            if (rules->names.spell(card.name).size() > 1) {
                setup.locked.push_back(card.name);
            }
        }
        world = new_game(rules, setup);
    }

    void hold(std::string_view cards) {
        for (const char name : cards) {
            take_card(world, Name{std::string{name}});
        }
    }

    std::string hand() const {
        std::string names;
        for (const Card* card : hand_of(world)) {
            names += world.rules->names.spell(card->name);
        }
        return names;
    }

    /// The number of the first offer that is not held yet.
    int new_offer() const {
        const auto offers = world.offers();
        return 1 +
               static_cast<int>(
                   std::ranges::find(offers, 0, [&](Name name) { return level_of(world, name); }) -
                   offers.begin());
    }

    bool is_offered(Name card) const { return std::ranges::count(world.offers(), card) > 0; }
    float radius() const { return world.prefab_part<Blast>(Name{"burst"})->radius; }

    World world;
};

} // namespace

TEST_CASE_FIXTURE(SmallHand, "a card that finds the hand full waits until one is sold") {
    hold("ccd");
    await_choice(world);
    const Name wanted = world.offers()[static_cast<std::size_t>(new_offer()) - 1];
    send_pick(world, Pick::sell(1));
    CHECK(hand() == "cd");
    send_pick(world, Pick::take(new_offer()));
    CHECK(world.play_state().needs_room == wanted);

    SUBCASE("and the sale pays for each level, and takes that card out of force") {
        send_pick(world, Pick::sell(1));
        CHECK(hand() == "d" + std::string{world.rules->names.spell(wanted)});
        CHECK(world.statistics.scrap == 14);
        CHECK(radius() == 40 * 2 * 2);
        CHECK(world.wave == 2);
    }
    SUBCASE("or until the player thinks again, which pays nothing") {
        send_pick(world, Pick::decline());
        CHECK(hand() == "cd");
        CHECK(world.offers().size() == 3);
        CHECK_FALSE(world.play_state().needs_room);
        CHECK(world.statistics.scrap == 0);
    }
}

TEST_CASE_FIXTURE(SmallHand,
                  "an evolution needs its first card at the top level, and frees a slot") {
    hold("abb");
    await_choice(world);
    CHECK_FALSE(is_offered(Name{"z"}));
    CHECK(has_room_for(world, *find_named(world.rules->cards, Name{"a"})));
    hold("a");
    send_pick(world, Pick::decline());
    await_choice(world);
    REQUIRE(world.offers()[0] == Name{"z"});
    send_pick(world, Pick::take(1));
    CHECK(hand() == "z");
    CHECK(radius() == 40 * 3 * 3 * 2);
    CHECK(levels_in_slot(world, Name{"z"}) == 5);

    drop_card(world, Name{"z"});
    CHECK(taken_cards(world).empty());
    CHECK(radius() == 40);
}

TEST_CASE_FIXTURE(SmallHand, "scrap buys other offers at a rising price, and never the last") {
    await_choice(world);
    world.statistics.scrap = 9;
    send_pick(world, Pick::purchase(1));
    CHECK(hand().empty());
    world.statistics.scrap = 100;
    repeat(3, [&] { send_pick(world, Pick::purchase(1)); });
    CHECK(hand().size() == 2);
    CHECK(world.statistics.scrap == 100 - 10 - 15);
    CHECK(world.offers().size() == 1);
    CHECK(world.wave == 1);
}

TEST_CASE_FIXTURE(SmallHand, "a held offer outlasts rerolls and the next wave, once") {
    await_choice(world);
    world.statistics.scrap = 100;
    const Name held = world.offers()[2];
    send_pick(world, Pick::reserve(3));
    send_pick(world, Pick::reserve(1));
    CHECK(world.statistics.scrap == 97);
    send_pick(world, Pick::reroll());
    CHECK(is_offered(held));
    send_pick(world, Pick::decline());
    await_choice(world);
    CHECK(world.offers()[0] == held);
    send_pick(world, Pick::reroll());
    CHECK_FALSE(is_offered(held));
}

TEST_CASE_FIXTURE(SmallHand, "a banished offer is replaced where it lay, and never comes again") {
    await_choice(world);
    world.statistics.scrap = 100;
    const std::vector before(world.offers().begin(), world.offers().end());
    send_pick(world, Pick::banish(2));
    CHECK(world.statistics.scrap == 96);
    REQUIRE(world.offers().size() == 3);
    CHECK(world.offers()[0] == before[0]);
    CHECK(world.offers()[2] == before[2]);
    repeat(20, [&] {
        CHECK_FALSE(is_offered(before[1]));
        send_pick(world, Pick::reroll());
    });
}

TEST_CASE("a sale is known to lose a family's bonus, unless the new card is of that family") {
    World world = new_game(plain_content()->rules, {Name{"siege"}});
    for (const char* card : {"tinder", "afterburn", "embers", "jammer"}) {
        take_card(world, Name{card});
    }
    CHECK(bonus_lost_by_trading(world, Name{"tinder"}, Name{"rime"}) ==
          find_named(world.rules->families, Name{"fire"}));
    CHECK(bonus_lost_by_trading(world, Name{"tinder"}, Name{"beacons"}) == nullptr);
    CHECK(bonus_lost_by_trading(world, Name{"jammer"}, Name{"rime"}) == nullptr);
}
