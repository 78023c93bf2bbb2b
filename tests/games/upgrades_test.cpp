#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/systems/systems.hpp"
#include "support/loading.hpp"
#include "view/siege/upgrade_cards.hpp"

using namespace flakfall;

namespace {

/// Something that an upgrade should make larger, observed in a running game.
using Measure = std::function<float(World&)>;

float figure(std::size_t count) {
    return static_cast<float>(count);
}

/// The widest reach of a blast, or else the ticks that it lasts.
Measure watch_blast(const std::string& prefab, bool reach) {
    return [=](World& world) {
        float result = 0;
        for (const Entity blast = place(world, prefab, {300, 300}); world.entities.alive(blast);
             run(world, 1)) {
            result = reach ? std::max(result, world.entities.get<Blast>(blast).reach) : result + 1;
        }
        return result;
    };
}

Measure hits_to_ruin(const std::string& prefab) {
    return [=](World& world) {
        float hits = 0;
        for (const Entity site = all_of(world, prefab).at(0); !world.entities.has<Dead>(site);
             ++hits) {
            deal_damage(world, site, 10, {});
            run(world, 1);
        }
        return hits;
    };
}

Measure shots_from_one_turret(int ticks) {
    return [=](World& world) {
        Input input = Input::aiming_at({107, 560});
        input.players[0].fire_turret(1);
        repeat(ticks, [&] { step(world, input); });
        return static_cast<float>(world.statistics.shots);
    };
}

float health_after_a_missile(World& world) {
    place(world, "missile", {640, 300});
    run(world, 600);
    return static_cast<float>(-health_lost(world));
}

float height_of_a_missile(World& world) {
    const Entity missile = place(world, "missile", {640, 300});
    run(world, 60);
    return -world.position_of(missile).y;
}

/// Ruins one of a kind and hurts another first.
Measure health_after_ruin(const std::string& upgrade, const std::string& prefab) {
    return [=](World& world) {
        deal_damage(world, all_of(world, prefab).at(0), 999, {});
        deal_damage(world, all_of(world, prefab).at(1), 30, {});
        run(world, 1);
        if (level_of(world, Name{upgrade}) > 0) {
            take_upgrade(world, Name{upgrade});
        }
        run(world, 900);
        return static_cast<float>(-health_lost(world));
    };
}

const std::map<std::string, Measure> measures{
    {"boosters",
     [](World& world) {
         click(world, {640, 50});
         return static_cast<float>(-run_until(world, EventKind::spawned));
     }},
    {"warheads", watch_blast("blast", true)},
    {"afterburn", watch_blast("blast", false)},
    {"chain_reaction", watch_blast("blast_kill", true)},
    {"magazines", shots_from_one_turret(1500)},
    {"autoloader", shots_from_one_turret(60)},
    {"salvage",
     [](World& world) {
         click(world, {0, 0});
         repeat(8, [&] {
             deal_damage(world, place(world, "missile", {640, 100}), 1, {.chain = 1});
         });
         run(world, 1);
         return static_cast<float>(ammo_left(world));
     }},
    {"armour", hits_to_ruin("turret_round")},
    {"bunkers", hits_to_ruin("city")},
    {"supply_lines",
     [](World& world) {
         World siege = new_game(world.rules, {Name{"siege"}});
         std::ranges::copy(
             taken_upgrades(world),
             std::back_inserter(siege.entities.ensure<TakenUpgrades>(siege.director).list));
         run(siege, 1);
         return figure(siege.rule<LaunchQueue>()->launches.size());
     }},
    {"piercing",
     [](World& world) {
         place(world, "missile_slow", {300, 300});
         place(world, "blast", {300, 300});
         run(world, 60);
         return static_cast<float>(world.statistics.kills);
     }},
    {"scatter",
     [](World& world) {
         click(world, {640, 100});
         run(world, 55);
         return figure(all_of(world, "blast").size());
     }},
    {"jammer", height_of_a_missile},
    {"scout_drone", height_of_a_missile},
    {"flak_guns", health_after_a_missile},
    {"city_shields", health_after_a_missile},
    {"repair_drone", health_after_ruin("repair_drone", "city")},
    {"repair_crews", health_after_ruin("repair_crews", "city")},
    {"rebuild_turret", health_after_ruin("rebuild_turret", "turret_square")},
    {"rebuild_city", health_after_ruin("rebuild_city", "city")},
};

/// Siege after its first wave, with the offers on the table.
World at_first_choice(std::string_view toml) {
    World world = new_game(content_of(toml)->rules, {Name{"siege"}});
    while (world.offers().empty()) {
        run(world, 1);
    }
    return world;
}

void pick(World& world, std::uint8_t offer) {
    step(world, Input{{PlayerInput{.pick = offer}}});
}

} // namespace

TEST_CASE("each stock upgrade does what its card says, to what already stands") {
    const World plain = sandbox("mode.sandbox.resupply = false");
    CHECK(plain.rules->upgrades.size() == measures.size());
    for (const Upgrade& upgrade : plain.rules->upgrades) {
        const std::string name{plain.rules->names.spell(upgrade.name)};
        CAPTURE(name);
        World without = plain;
        World with = plain;
        take_upgrade(with, upgrade.name);
        CHECK(measures.at(name)(with) > measures.at(name)(without));
    }
}

TEST_CASE("every level of every upgrade has figures for its card") {
    World world = new_game(load().content->rules, {Name{"siege"}});
    for (const Upgrade& upgrade : world.rules->upgrades) {
        repeat(upgrade.levels, [&] {
            CHECK_MESSAGE(!make_card(world, upgrade).lines.empty(),
                          std::string{world.rules->names.spell(upgrade.name)});
            take_upgrade(world, upgrade.name);
        });
    }
}

TEST_CASE("a card shows the values as they really are and will be, after other layers") {
    World world = plain_world(R"(
        mode.plain.percent."prefab.shell.flight.speed" = 50
        upgrade.quick.percent."prefab.shell.flight.speed" = [120, 150])");
    take_upgrade(world, Name{"quick"});
    const Card card = make_card(world, *find_named(world.rules->upgrades, Name{"quick"}));
    CHECK(card.level == 2);
    CHECK(card.lines.at(0).label == "Shell flight speed");
    CHECK(card.lines.at(0).before == "360");
    CHECK(card.lines.at(0).after == "450");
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
    take_upgrade(world, Name{"u"});
    CHECK(speed() == 21);
}

TEST_CASE("three different offers wait for a pick, and only the one picked is taken") {
    World world = at_first_choice("prefab.missile.warhead.damage = 0");
    const std::vector<Name> offers(world.offers().begin(), world.offers().end());
    CHECK(std::set<Name>(offers.begin(), offers.end()).size() == 3);
    for (const Name offer : offers) {
        CHECK_FALSE(find_named(world.rules->upgrades, offer)->gift.mends());
    }
    pick(world, 4);
    run(world, 600);
    CHECK(world.wave == 1);
    pick(world, 2);
    CHECK(world.wave == 2);
    CHECK(taken_upgrades(world).size() == 1);
    CHECK(level_of(world, offers[1]) == 1);
}

TEST_CASE("damage carries over, and a repair takes the place of an upgrade") {
    World world = at_first_choice("prefab.missile.warhead.damage = 5");
    const int lost = health_lost(world);
    REQUIRE(lost > 0);
    REQUIRE(world.offers()[2] == Name{"repair_crews"});
    CHECK(need_for(world, find_named(world.rules->upgrades, Name{"rebuild_city"})->gift) == 0);
    World declined = world;
    pick(declined, PlayerInput::decline);
    run(declined, 2);
    CHECK(health_lost(declined) == lost);
    pick(world, 3);
    run(world, 2);
    CHECK(health_lost(world) == 0);
}

TEST_CASE("an upgrade at its last level is offered no more, and a spent drone returns") {
    World world = at_first_choice("prefab.missile.warhead.damage = 0");
    for (const Upgrade& upgrade : world.rules->upgrades) {
        repeat(upgrade.name == Name{"boosters"} ? 0 : upgrade.levels,
               [&] { take_upgrade(world, upgrade.name); });
    }
    draw_offers(world, world.entities.get<Upgrades>(world.director));
    rulings_system(world);
    REQUIRE(world.offers().size() == 1);
    CHECK(world.offers()[0] == Name{"boosters"});
    remove_entity(world, all_of(world, "drone_repair").at(0));
    pick(world, 1);
    CHECK(all_of(world, "drone_repair").size() == 1);
}
