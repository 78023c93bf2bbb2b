#include "sim/actions/fire.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/special.hpp"
#include "sim/siege/build.hpp"
#include "support/firing_range.hpp"

using namespace flakfall;

namespace {

constexpr Vec2 over_outer_turret{107, 300};
constexpr Vec2 over_middle_turret{533, 300};

/// From the first turret, or the third, which is a middle one. The dummies' places count from the
/// aim.
int harm_by_a_shot(std::string_view battery, int turret, std::vector<Vec2> places) {
    World world = firing_range(battery);
    const Vec2 aim = turret == 1 ? over_outer_turret : over_middle_turret;
    for (Vec2& where : places) {
        where += aim;
    }
    return harm_done(
        world,
        [&](World& range) {
            fire_from(range, turret, aim);
            run(range, 240);
        },
        places);
}

TEST_CASE("flak bursts at the aim, and its middle turrets more widely") {
    CHECK(harm_by_a_shot("flak", 1, {{40, 0}, {0, 150}}) == 1);
    CHECK(harm_by_a_shot("flak", 1, {{58, 0}}) == 0);
    CHECK(harm_by_a_shot("flak", 3, {{58, 0}}) == 1);
}

TEST_CASE("a mine waits for a threat, and a magnet drags one in") {
    World world = firing_range("mines");
    fire_from(world, 1, over_outer_turret);
    run(world, 300);
    CHECK(harm_done(world, waiting(1), {over_outer_turret}) == 1);
    CHECK(all_of(world, "sky_mine").empty());
    CHECK(harm_by_a_shot("mines", 1, {{70, 0}}) == 0);
    CHECK(harm_by_a_shot("mines", 3, {{70, 0}}) == 1);
}

TEST_CASE("a slug goes through all in its line and beyond the aim, and a middle one bursts there") {
    CHECK(harm_by_a_shot("rail", 1, {{0, 150}, {0, 0}, {0, -150}}) == 6);
    CHECK(harm_by_a_shot("rail", 1, {{36, 0}}) == 0);
    CHECK(harm_by_a_shot("rail", 3, {{36, 0}}) == 1);
}

TEST_CASE("a spark leaps along a row, and a middle one over wider gaps") {
    CHECK(harm_by_a_shot("arc", 1, {{30, 0}, {80, 0}, {130, 0}}) == 3);
    CHECK(harm_by_a_shot("arc", 1, {{30, 0}, {110, 0}}) == 1);
    CHECK(harm_by_a_shot("arc", 3, {{30, 0}, {110, 0}}) == 2);
}

TEST_CASE("hornets chase what is near the aim, and a torpedo breaks armour") {
    CHECK(harm_by_a_shot("swarm", 1, {{55, 0}}) > 0);
    CHECK(harm_by_a_shot("swarm", 1, {{300, 0}}) == 0);
    CHECK(harm_by_a_shot("swarm", 3, {{45, 0}}) == 2);
}

TEST_CASE("the ray strikes the first in line at once, a middle one all, and it overheats") {
    CHECK(harm_by_a_shot("beam", 1, {{0, 100}, {0, 0}}) == 1);
    CHECK(harm_by_a_shot("beam", 3, {{0, 100}, {0, 0}, {0, -100}}) == 3);
    World world = firing_range("beam");
    const Entity dummy = place(world, "tough_dummy", over_outer_turret);
    fire_from(world, 1, over_outer_turret);
    run(world, 1);
    CHECK(health_gone(world, dummy) == 1);
    int overheatings = 0;
    repeat(120, [&] {
        fire_from(world, 1, over_outer_turret);
        overheatings += count_events(world, EventKind::overheated);
    });
    CHECK(overheatings > 0);
}

TEST_CASE("each battery's special has a name of its own, costs no shot, and clears a crowd") {
    std::set<Name> titles;
    for (const Battery& battery : range_rules()->batteries) {
        const std::string name{range_rules()->names.spell(battery.name)};
        CAPTURE(name);
        World world = firing_range(name);
        titles.insert(world.mode_part<Special>()->title);
        const int ammo = ammo_left(world);
        place_all(world, "dummy", {{530, 300}, {585, 300}, bullseye, {695, 300}, {750, 300}});
        use_special(world, bullseye);
        run(world, 240);
        CHECK(world.statistics.kills >= 4);
        CHECK(ammo_left(world) == ammo);
    }
    CHECK(titles.size() == range_rules()->batteries.size());
}

TEST_CASE("a battery that cannot burst behind a shield breaks it from the front") {
    for (const std::string battery : {"mines", "rail", "arc", "swarm", "beam"}) {
        CAPTURE(battery);
        World world = firing_range(battery);
        const Entity shielded = place(world, "shielded", {107, 200});
        for (int shot = 0; shot < 4 && world.entities.alive(shielded); ++shot) {
            fire_from(world, 1,
                      world.position_of(shielded) + Vec2{0, battery == "beam" ? 0.0F : 45});
            run(world, 90);
        }
        CHECK(world.statistics.kills == 1);
    }
}

TEST_CASE("with every turret of every battery, a card for each shot works at the aim") {
    for (const Battery& battery : range_rules()->batteries) {
        const std::string name{range_rules()->names.spell(battery.name)};
        for (const int turret : {1, 3}) {
            CAPTURE(name);
            CAPTURE(turret);
            World world = firing_range(name);
            take_card(world, Name{"aftershock"});
            place(world, "tough_dummy", bullseye);
            std::vector<Entity> fuses;
            for (int tick = 0; tick < 240 && fuses.empty(); ++tick) {
                fire_from(world, turret, bullseye);
                fuses = all_of(world, "aftershock_fuse");
            }
            REQUIRE_FALSE(fuses.empty());
            CHECK(distance(world.position_of(fuses[0]), bullseye) < 60);
        }
    }
}

TEST_CASE("a battery's own cards are dealt to it alone, and a locked card to nobody") {
    const Card& brood = *find_named(range_rules()->cards, Name{"brood"});
    CHECK_FALSE(is_in_deck(firing_range("flak"), brood));
    World world = firing_range("swarm");
    CHECK(is_in_deck(world, brood));
    world.setup.locked = {brood.name};
    CHECK_FALSE(is_in_deck(world, brood));
}

TEST_CASE("each level of alert adds its rule to those below it") {
    const auto rules = content_of(R"(
mode.plain.batteries.usual = "flak"
alert.first = { level = 1, text = "Faster.", percent."prefab.rocket.gravity.speed" = 200 }
alert.third = { level = 3, text = "Faster.", percent."prefab.rocket.gravity.speed" = 150 })")
                           ->rules;
    for (const auto& [alert, speed] :
         std::map<int, float>{{0, 60}, {1, 120}, {2, 120}, {3, 180}, {10, 180}}) {
        const World world = new_game(rules, {.mode = Name{"plain"}, .alert = alert});
        CHECK(world.prefab_part<Gravity>(Name{"rocket"})->speed == speed);
    }
    std::set<int> levels;
    for (const Alert& alert : plain_content()->rules->alerts) {
        levels.insert(alert.level);
    }
    CHECK(std::ssize(levels) == highest_alert);
}

} // namespace
