#include "sim/actions/fire.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/forecast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/special.hpp"
#include "sim/components/target.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/offers.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/tally.hpp"
#include "sim/siege/wave_plan.hpp"
#include "support/between_waves.hpp"
#include "support/firing_range.hpp"
#include "view/siege/card_description.hpp"

using namespace flakfall;

namespace {

/// Something that a card should make larger, observed in a running game.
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
Measure health_after_ruin(const std::string& card, const std::string& prefab) {
    return [=](World& world) {
        deal_damage(world, all_of(world, prefab).at(0), 999, {});
        deal_damage(world, all_of(world, prefab).at(1), 30, {});
        run(world, 1);
        if (level_of(world, Name{card}) > 0) {
            take_card(world, Name{card});
        }
        run(world, 900);
        return static_cast<float>(-health_lost(world));
    };
}

float carriers_planned(World& world) {
    return figure(plan_wave(world, *world.mode_part<Waves>()).size());
}

Measure harm(const Deed& deed, const std::vector<Vec2>& places) {
    return [=](World& world) { return static_cast<float>(harm_done(world, deed, places)); };
}

/// By how much a deed holds up a missile that falls from there for five seconds.
Measure delay(const Deed& deed, Vec2 from) {
    return [=](World& world) {
        const Entity missile = place(world, "missile", from);
        world.entities.get<Health>(missile) = {10'000, 10'000};
        const std::int64_t began = world.tick;
        deed(world);
        return -(world.position_of(missile).y - from.y) / static_cast<float>(world.tick - began);
    };
}

/// How near to the bullseye a deed brings a dummy that stands that far from it.
Measure drag(const Deed& deed, float from) {
    return [=](World& world) {
        const Entity dummy = place(world, "tough_dummy", bullseye + Vec2{from, 0});
        deed(world);
        return -distance(world.position_of(dummy), bullseye);
    };
}

Measure ammo_after(const Deed& deed) {
    return [=](World& world) {
        world.entities.each<Turret>([](Turret& turret) { turret.ammo_left = 0; });
        deed(world);
        return static_cast<float>(ammo_left(world));
    };
}

Measure scrap_after(const Deed& deed) {
    return [=](World& world) {
        deed(world);
        return static_cast<float>(world.statistics.scrap);
    };
}

Deed blow_to_the_middle_city(int damage) {
    return [=](World& world) {
        deal_damage(world, all_of(world, "city").at(2), damage, {});
        run(world, 120);
    };
}

Deed whole_wave_of_nothing() {
    return [](World& world) {
        world.entities.get<Waves>(world.director).phase = WavePhase::attack;
        world.entities.get<LaunchQueue>(world.director).launches.clear();
        run_until(world, EventKind::wave_cleared);
        run(world, 3);
    };
}

/// Kills dummies below the skyline, each as the first link of a chain.
Deed close_calls(int count) {
    return kills(count, 1, "dummy", {640, 450});
}

Deed ruin_of_city(std::size_t city) {
    return [=](World& world) {
        deal_damage(world, all_of(world, "city").at(city), 9999, {});
        run(world, 2);
    };
}

float special_speed(World& world) {
    return -world.mode_part<Special>()->recharge;
}

float shots_held(World& world) {
    return static_cast<float>(ammo_left(world));
}

const std::vector<Vec2> below{{600, 420}, {620, 420}, {640, 420}, {660, 420}, {680, 420}};
const std::vector<Vec2> over_a_city{{640, 520}};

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
    {"salvage", ammo_after(close_calls(4))},
    {"armour", hits_to_ruin("turret_round")},
    {"bunkers",
     [](World& world) {
         place_all(world, "missile", {{640, 560}, {640, 500}, {640, 440}});
         run(world, 300);
         return static_cast<float>(-health_lost(world));
     }},
    {"supply_lines", carriers_planned},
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
    {"last_ditch", harm(
                       [](World& world) {
                           click(world, {640, 450});
                           run(world, 90);
                       },
                       {{640, 450}})},
    {"held_fuse", harm(shots(1), ring(72))},
    {"echo", watch_blast("blast_kill", true)},
    {"cargo", shots_from_one_turret(1500)},
    {"dry_stone", hits_to_ruin("city")},
    {"turbine", shots_from_one_turret(60)},
    {"crystal", special_speed},
    {"lamp", health_after_ruin("lamp", "city")},
    {"repair_crews", health_after_ruin("repair_crews", "city")},
    {"rebuild_turret", health_after_ruin("rebuild_turret", "turret_square")},
    {"rebuild_city", health_after_ruin("rebuild_city", "city")},

    // Fire
    {"tinder", harm(shots(1), ring(60))},
    {"embers", harm(close_calls(8), {{640, 390}})},
    {"beacons", harm(waiting(8), over_a_city)},
    {"flashover", harm(kills(1, 3), ring(110))},
    {"cinders", harm(kills(12), below)},
    {"thermite", harm(shots(1), {bullseye})},
    {"backdraft", harm(special_in_a_corner(), {{400, 400}})},
    {"inferno", harm(shots(2), {bullseye})},
    // Frost
    {"cold_snap", delay(shots(1), {700, 260})},
    {"rime", delay(waiting(2), {640, 480})},
    {"frostbite", delay(kills(5), {700, 200})},
    {"cold_front",
     [](World& world) {
         run(world, 540);
         return delay(waiting(3), {300, 100})(world);
     }},
    {"hoarfrost", delay(waiting(1), {700, 335})},
    {"deep_freeze", delay(special_in_a_corner(), {1000, 300})},
    {"undertow", drag(shots(2), 90)},
    {"absolute_zero", delay(shots(1), {720, 250})},
    {"singularity", drag(shots(3), 200)},
    // Storm
    {"static_charge", harm(shots(4), ring(100))},
    {"conductors", harm(kills(8, 2), ring(120))},
    {"capacitor",
     [](World& world) {
         use_special(world, {200, 100});
         kills(10)(world);
         return world.mode_part<Special>()->charge_of(0);
     }},
    {"lightning_rods",
     [](World& world) {
         whole_wave_of_nothing()(world);
         while (world.offers().empty()) {
             run(world, 1);
         }
         send_pick(world, Pick::decline());
         send_pick(world, Pick::attack(1));
         return harm(waiting(1), over_a_city)(world);
     }},
    {"overload",
     [](World& world) {
         use_special(world, {200, 100});
         return shots_from_one_turret(120)(world);
     }},
    {"emp_burst", delay(kills(4, 3), {740, 200})},
    {"thunderhead", harm(waiting(6), {bullseye})},
    {"tempest", harm(shots(1), ring(100))},
    // Shrapnel
    {"fragments", harm(kills(20), ring(110, 24))},
    {"flechettes", harm(shots(1), {{622, 150}, {658, 150}})},
    {"cluster_shells", harm(shots(3), ring(70))},
    {"ricochet", harm(shots(1), {{800, 300}})},
    {"domino", harm(kills(2, 3), ring(60))},
    {"aftershock", harm(shots(1), {bullseye})},
    {"carpet_bombing", harm(shots(1), {{505, 300}, {775, 300}})},
    // Bastion
    {"reactive_armour", harm(blow_to_the_middle_city(10), over_a_city)},
    {"masons",
     [](World& world) {
         blow_to_the_middle_city(60)(world);
         close_calls(2)(world);
         return static_cast<float>(-health_lost(world));
     }},
    {"militia", health_after_a_missile},
    {"barrage_balloons", harm(waiting(30), {{640, 470}})},
    {"dead_hand", harm(blow_to_the_middle_city(1000), {{100, 100}})},
    {"aegis",
     [](World& world) {
         use_special(world, {200, 100});
         return health_after_a_missile(world);
     }},
    {"crossfire", harm(waiting(12), over_a_city)},
    // Supply
    {"scrap_magnets", scrap_after(kills(24))},
    {"recycler", ammo_after(kills(2, 2))},
    {"foundries", ammo_after(waiting(3))},
    {"war_bonds", scrap_after(close_calls(6))},
    {"windfall", scrap_after([](World& world) {
         place(world, "carrier_shield", bullseye);
         place(world, "blast", bullseye);
         run(world, 60);
     })},
    {"black_market",
     [](World& world) {
         CardOffers cards = *world.mode_part<CardOffers>();
         draw_offers(world, cards);
         return figure(cards.offered.size());
     }},
    {"reserves", ammo_after(special_in_a_corner())},
    {"golden_rounds", harm(shots(4), ring(110))},
    // Of one battery
    {"tracer_rounds",
     [](World& world) {
         const Deed straight_up = [](World& range) {
             fire_from(range, 1, {107, 100});
             run(range, 60);
         };
         return harm(straight_up, {{107, 400}})(world);
     }},
    {"starshell", harm(shots(1), ring(125, 8))},
    {"magnetic_mines",
     [](World& world) {
         return drag(
             [](World& range) {
                 place(range, "sky_mine", bullseye);
                 run(range, 30);
             },
             65)(world);
     }},
    {"mine_web", harm(
                     [](World& world) {
                         place(world, "sky_mine", bullseye);
                         run(world, 60);
                     },
                     ring(110))},
    {"slug_wake", harm(
                      [](World& world) {
                          fire_from(world, 1, {107, 100});
                          run(world, 90);
                      },
                      {{130, 300}, {130, 325}, {130, 350}, {130, 375}})},
    {"sunspear", harm(
                     [](World& world) {
                         fire_from(world, 1, {107, 100});
                         run(world, 90);
                     },
                     {{131, 200}})},
    {"ball_lightning", harm(
                           [](World& world) {
                               fire_from(world, 1, {107, 100});
                               run(world, 90);
                           },
                           {{140, 400}})},
    {"storm_orb", harm(shots(1), ring(100))},
    {"brood", harm(close_calls(6), {{780, 450}})},
    {"queen", harm(waiting(6), {bullseye})},
    {"focusing_lens", harm(
                          [](World& world) {
                              fire_from(world, 1, {107, 300});
                              run(world, 30);
                          },
                          {{132, 300}})},
    {"prism", harm(shots(3), ring(150, 24))},
};

/// For each card with a drawback, something that the card should make smaller.
const std::map<std::string, Measure> drawback_measures{
    {"boosters", watch_blast("blast", false)},
    {"magazines",
     [](World& world) {
         run(world, 1);
         return -best_turret(world, 0, {60, 500}).seconds;
     }},
    {"salvage", shots_held},
    {"recycler", shots_held},
    {"foundries", shots_held},
    {"aftershock", shots_held},
    {"armour", shots_from_one_turret(200)},
    {"bunkers", hits_to_ruin("city")},
    {"masons", hits_to_ruin("city")},
    {"piercing", watch_blast("blast", true)},
    {"scatter", watch_blast("blast", true)},
    {"last_ditch", watch_blast("blast", true)},
    {"ricochet", watch_blast("blast", true)},
    {"flashover", watch_blast("blast_kill", true)},
    {"frostbite", watch_blast("blast_kill", true)},
    {"jammer", [](World& world) { return -world.mode_part<Waves>()->budget; }},
    {"hoarfrost", [](World& world) { return -world.prefab_part<Gravity>(Name{"missile"})->speed; }},
    {"capacitor", special_speed},
    {"beacons", [](World& world) { return -world.prefab_part<Target>(Name{"city"})->weight; }},
    {"fragments", scrap_after(close_calls(6))},
    {"brood",
     [](World& world) {
         fire_from(world, 1, bullseye);
         return figure(all_of(world, "hornet").size());
     }},
    {"cinders",
     [](World& world) {
         kills(8)(world);
         return static_cast<float>(-health_lost(world));
     }},
    {"war_bonds",
     [](World& world) {
         world.statistics.scrap = 50;
         return scrap_after(blow_to_the_middle_city(10))(world);
     }},
    {"held_fuse",
     [](World& world) {
         Input input = Input::aiming_at(bullseye);
         input.players[0].held = true;
         repeat(120, [&] { step(world, input); });
         return static_cast<float>(world.statistics.shots);
     }},
};

/// For each city from the left, something that should be larger while it stands.
const std::vector<Measure> job_measures{
    [](World& world) { return world.mode_part<Forecast>() != nullptr ? 1.0F : 0.0F; },
    scrap_after(whole_wave_of_nothing()),
    special_speed,
    ammo_after(waiting(10)),
    [](World& world) {
        const Entity turret = all_of(world, "turret_square").at(0);
        deal_damage(world, turret, 50, {});
        whole_wave_of_nothing()(world);
        return static_cast<float>(health_of(world, turret));
    },
};

const std::map<std::string, Measure> bonus_measures{
    {"slow_burn", watch_blast("blast_kill", false)},
    {"wildfire", harm(kills(1), ring(95))},
    {"winter", height_of_a_missile},
    {"ice_age", harm(waiting(11), {bullseye})},
    {"high_voltage", special_speed},
    {"electric_sky", harm(waiting(3), {bullseye})},
    {"high_explosive", watch_blast("blast_kill", true)},
    {"steel_rain", harm(kills(2), ring(150, 24))},
    {"thick_walls", hits_to_ruin("city")},
    {"point_defence", harm(waiting(3), over_a_city)},
    {"surplus", shots_from_one_turret(1500)},
    {"air_support", harm(waiting(6), {bullseye})},
};

/// With the first battery that it is for, and the cards that it needs.
World ready_for(const Card& card) {
    World world = firing_range(
        card.batteries.empty() ? "flak" : range_rules()->names.spell(card.batteries[0]));
    for (const Name needed : card.needs) {
        take_card(world, needed);
    }
    return world;
}

TEST_CASE("each stock card does what it says, to what already stands") {
    const Rules& stock = *plain_content()->rules;
    CHECK(stock.cards.size() == measures.size() + job_measures.size() + 1);
    for (const Card& card : stock.cards) {
        const std::string name{stock.names.spell(card.name)};
        if (name.starts_with("job_") || name == "last_stand") {
            continue;
        }
        CAPTURE(name);
        World without = ready_for(card);
        World with = without;
        take_card(with, card.name);
        if (card.drawback) {
            World paying = with;
            World free = without;
            CHECK(drawback_measures.at(name)(paying) < drawback_measures.at(name)(free));
        }
        CHECK(measures.at(name)(with) > measures.at(name)(without));
    }
}

TEST_CASE("each stock city's job ends with that city, and not with the next") {
    for (std::size_t city = 0; city < job_measures.size(); ++city) {
        CAPTURE(city);
        World fallen = firing_range();
        World standing = fallen;
        ruin_of_city(city)(fallen);
        ruin_of_city((city + 1) % job_measures.size())(standing);
        CHECK(job_measures[city](standing) > job_measures[city](fallen));
    }
}

TEST_CASE("a card shows the figures of the battery in play") {
    const auto labels = [](std::string_view battery) {
        const World world = firing_range(battery);
        std::vector<std::string> all;
        for (const auto& line :
             view::describe_card(world, *find_named(world.rules->cards, Name{"piercing"}),
                                 Look{}.translator(world.rules->names))
                 .lines) {
            all.push_back(line.label + " " + line.after);
        }
        return all;
    };
    CHECK(std::ranges::count(labels("rail"), "Slug damage 4") == 1);
    CHECK(std::ranges::count(labels("flak"), "Slug damage 4") == 0);
    CHECK(std::ranges::count(labels("flak"), "Blast damage 2") == 1);
}

TEST_CASE("an evolution's hint names only what is still missing") {
    World world = firing_range();
    const auto hint = [&] {
        return view::describe_card(world, *find_named(world.rules->cards, Name{"tinder"}),
                                   Look{}.translator(world.rules->names))
            .prospects.front()
            .text;
    };
    CHECK(hint() == "Evolves into Inferno, with Tinder at level 3 and Afterburn.");
    repeat(2, [&] { take_card(world, Name{"tinder"}); });
    CHECK(hint() == "Evolves into Inferno, with Afterburn.");
    take_card(world, Name{"afterburn"});
    CHECK(hint() == "With this card you can take the evolution Inferno.");
}

TEST_CASE("each family's bonus does what it says, from its number of cards on") {
    for (const Family& family : range_rules()->families) {
        World world = firing_range();
        int held = 0;
        const auto take_a_blank = [&](World& taker) {
            take_card(taker, Name{std::string{world.rules->names.spell(family.name)} +
                                  std::to_string(held + 1)});
        };
        for (const FamilyBonus& bonus : family.bonuses) {
            const std::string name{world.rules->names.spell(bonus.name)};
            CAPTURE(name);
            for (; held < bonus.cards - 1; ++held) {
                take_a_blank(world);
            }
            World without = world;
            World with = world;
            take_a_blank(with);
            CHECK(bonus_measures.at(name)(with) > bonus_measures.at(name)(without));
        }
    }
}

TEST_CASE("a card that is taken again shows what its next level changes") {
    for (const Card& card : plain_content()->rules->cards) {
        World world = ready_for(card);
        repeat(card.weight > 0 ? card.levels - 1 : 0, [&] {
            take_card(world, card.name);
            CHECK_MESSAGE(!view::describe_card(world, card, Look{}.translator(world.rules->names))
                               .lines.empty(),
                          std::string{world.rules->names.spell(card.name)});
        });
    }
}

TEST_CASE("all cards can be held at once, with every battery, and none loses its reactions") {
    for (const Battery& battery : range_rules()->batteries) {
        World world = firing_range(range_rules()->names.spell(battery.name));
        for (const Card& card : plain_content()->rules->cards) {
            repeat(is_in_deck(world, card) ? card.levels : 0, [&] { take_card(world, card.name); });
        }
        CHECK_FALSE(world.mode_part<Reactions>()->entries.full());
        place_all(world, "dummy", ring(90, 60));
        shots(2)(world);
        CHECK_FALSE(world.runaway);
        CHECK(world.statistics.kills == 60);
    }
}

} // namespace
