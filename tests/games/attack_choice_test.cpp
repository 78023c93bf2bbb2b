#include "sim/actions/damage.hpp"
#include "sim/components/gravity.hpp"
#include "sim/siege/attack_choice.hpp"
#include "sim/siege/victory.hpp"
#include "sim/siege/wave_outline.hpp"
#include "support/between_waves.hpp"

using namespace flakfall;

namespace {

World at_the_choice() {
    World world = new_game(content_of(R"([mode.plain.waves]
        opening = 1
        safe_scrap = 1
        risk_scrap = 10
        risk_points = 150
        1.seconds = 0
        endless = { seconds = 0, drawn = true, choice = true }
        pool = { a = {}, b = {}, c = {} }
        twists.gale = { scrap = 5, percent.prefab.rocket.gravity.speed = 200 }
        )")
                               ->rules,
                           {Name{"plain"}});
    await_choice(world);
    return world;
}

} // namespace

TEST_CASE("the riskier attack has a twist and another theme, and pays more scrap and points") {
    for (const bool risks : {false, true}) {
        World world = at_the_choice();
        REQUIRE(world.play_state().offers_attacks);
        CHECK(outline_of(world, 2, false)->theme != outline_of(world, 2, true)->theme);
        send_pick(world, Pick::attack(3));
        CHECK(world.wave == 1);
        send_pick(world, Pick::attack(risks ? 2 : 1));
        CHECK(world.prefab_part<Gravity>(Name{"rocket"})->speed == (risks ? 120 : 60));
        deal_damage(world, place(world, "rocket", {100, 100}), 1, {.chain = 1});
        await_choice(world);
        CHECK(world.score == (risks ? 15 : 10));
        CHECK(world.statistics.scrap_earned == (risks ? 15 : 1));
    }
}

TEST_CASE("a choice of attack changes neither of the next wave's") {
    World safer = at_the_choice();
    World riskier = safer;
    send_pick(safer, Pick::attack(1));
    send_pick(riskier, Pick::attack(2));
    for (const bool risks : {false, true}) {
        CHECK(outline_of(safer, 3, risks)->theme == outline_of(riskier, 3, risks)->theme);
    }
}

TEST_CASE("a mode that skips waves closes up, and its acts and roster move with them") {
    const auto content = content_of(R"([mode.plain.waves]
        skip = [1, 3, 9]
        1.seconds = 1
        2.seconds = 2
        3.seconds = 3
        4.seconds = 4
        acts.late.from = 3
        roster.rocket.from = 4)");
    const Attack& attack = find_named(content->rules->modes, Name{"plain"})->attack;
    REQUIRE(attack.waves.size() == 2);
    CHECK(attack.waves[0].seconds == 2);
    CHECK(attack.waves[1].seconds == 4);
    CHECK(attack.acts[0].from == 2);
    CHECK(attack.roster[0].from == 2);
}

TEST_CASE("a mod's own mode named skirmish takes none of the stock one's rules") {
    const auto content = content_of(R"([mode.skirmish]
        extends = "sandbox"
        victory.wave = 1
        waves.1 = { seconds = 12, budget = 6, threats = { missile = 1 } })");
    const ModeRules& mode = *find_named(content->rules->modes, Name{"skirmish"});
    CHECK(mode.attack.waves.size() == 1);
    CHECK(mode.attack.roster.empty());
    CHECK(mode.director.find<Victory>()->wave == 1);
}
