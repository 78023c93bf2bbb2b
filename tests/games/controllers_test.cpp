#include "sim/actions/aim.hpp"
#include "sim/actions/damage.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/children.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/ray.hpp"
#include "sim/components/turret.hpp"
#include "sim/components/warhead.hpp"
#include "sim/components/weak_point.hpp"
#include "sim/controllers/cruise.hpp"
#include "sim/controllers/scout.hpp"
#include "sim/siege/launch.hpp"
#include "support/loading.hpp"

using namespace flakfall;

// The stock threats, bosses and helpers, with the numbers that matter given by each test.

namespace {

void burst_at(World& world, Vec2 position) {
    world.entities.create(Transform{position}, Blast{40, 0.2F, 1.5F});
}

bool is_dead(const World& world, Entity entity) {
    return !world.entities.alive(entity) || world.entities.has<Dead>(entity);
}

} // namespace

TEST_CASE("split: a splitter opens at its height into aimed splinters, unless it is hit first") {
    World world = sandbox("prefab.splitter = {split.heights = [200, 200], payload.count = 3}");
    const Entity splitter = place(world, "splitter", {640, 100});
    World hit_first = world;
    run_until(world, EventKind::fired);
    CHECK_FALSE(world.entities.alive(splitter));
    REQUIRE(all_of(world, "splinter").size() == 3);
    CHECK(world.position_of(all_of(world, "splinter")[1]).y == doctest::Approx(201).epsilon(0.01));
    run(world, 1200);
    CHECK(health_lost(world) == 3 * world.prefab_part<Warhead>(Name{"splinter"})->damage);

    burst_at(hit_first, {640, 110});
    run(hit_first, 300);
    CHECK(all_of(hit_first, "splinter").empty());
}

TEST_CASE("cruise and drop: a bomber enters at a side, bombs at its rate, and leaves") {
    World world = sandbox("prefab.bomber = {cruise = {speed = 140, heights = [200, 200], margin = "
                          "60}, abilities.drop = {delay = 1, rest = 2}}");
    const Entity bomber = place(world, "bomber", {1000, -20});
    run(world, 30);
    CHECK(near(world.position_of(bomber), {1270, 200}));
    int drops = 0;
    repeat(575, [&] {
        run(world, 1);
        drops += count_events(world, EventKind::fired);
    });
    CHECK(drops == 5);
    CHECK_FALSE(world.entities.alive(bomber));
    CHECK(world.score == 0);
}

TEST_CASE("beam: a satellite warns and then strikes, and a hit spoils its charge") {
    World world = sandbox("prefab.satellite = {laser.damage = 33, abilities.beam = {delay = 0, "
                          "duration = 2, rest = 60}}");
    const Entity satellite = place(world, "satellite", {100, 100});
    run(world, 60);
    World spoiled = world;
    run(world, 60);
    const Entity victim = world.entities.get<Charge>(satellite).victim;
    CHECK(health_lost(world) == 0);
    run(world, 1);
    CHECK(world.entities.get<Damaged>(victim).amount == 33);

    deal_damage(spoiled, satellite, 1, {});
    run(spoiled, 300);
    CHECK(health_lost(spoiled) == 0);
}

TEST_CASE("dodge: a seeker gets round a blast that kills a missile, but not one on top of it") {
    const auto survives = [](std::string_view prefab, float ahead) {
        World world = sandbox();
        const Vec2 city = world.position_of(all_of(world, "city").at(2));
        place(world, prefab, {city.x, 100});
        burst_at(world, {city.x + 1, 100 + ahead});
        run(world, 1200);
        return health_lost(world) > 0;
    };
    CHECK_FALSE(survives("missile", 80));
    CHECK(survives("seeker", 80));
    CHECK_FALSE(survives("seeker", 5));
}

TEST_CASE("dive: a hunter hangs still with a lock on a turret, then dives at it") {
    World world = sandbox("prefab.hunter = {gravity.speed = 100, dive = {heights = [150, 150], "
                          "boost = 5}, abilities.dive.duration = 2}");
    const Entity hunter = place(world, "hunter", {533, 0});
    run_until(world, EventKind::charging);
    const Vec2 perch = world.position_of(hunter);
    const Entity victim = world.entities.get<Charge>(hunter).victim;
    CHECK(world.entities.has<Turret>(victim));
    run(world, 119);
    CHECK(world.position_of(hunter) == perch);
    CHECK(run_until(world, EventKind::landed) < 62);
    CHECK(world.entities.has<Damaged>(victim));
}

TEST_CASE("a shielded missile turns away a blast ahead for good, and dies to one behind") {
    for (const float ahead : {25.0F, -25.0F}) {
        World world = sandbox();
        const Entity missile = place(world, "shielded", {300, 100});
        burst_at(world, {300, 100 + ahead});
        run(world, 120);
        CHECK(is_dead(world, missile) == (ahead < 0));
    }
}

TEST_CASE("weave: a swarm comes as a pack and sways, and one burst starts a chain through it") {
    World world = sandbox("prefab.swarmer = {threat = {pack = 8, pack_spread = 60}, weave = {width "
                          "= 10, period = 1}}");
    launch(world, {}, {.prefab = Name{"swarmer"}, .target_roll = 0.5F});
    const std::vector<Entity> pack = all_of(world, "swarmer");
    REQUIRE(pack.size() == 8);
    std::vector<float> xs;
    repeat(120, [&] {
        run(world, 1);
        xs.push_back(world.position_of(pack[0]).x);
    });
    CHECK(std::ranges::max(xs) - std::ranges::min(xs) == doctest::Approx(20).epsilon(0.01));
    world.entities.create(Transform{world.position_of(pack[0])}, Blast{.radius = 5});
    run(world, 60);
    CHECK(world.statistics.kills >= 6);
}

TEST_CASE("hover and patrol: a boss comes down to its height, and goes from side to side") {
    World world = sandbox(
        "prefab.boss_dreadnought = {hover.speed = 200, patrol = {height = 120, margin = 300}}");
    const Entity boss = place(world, "boss_dreadnought", {640, -70});
    std::vector<float> xs;
    repeat(1200, [&] {
        run(world, 1);
        const auto& transform = world.entities.get<Transform>(boss);
        REQUIRE(distance(transform.position, transform.previous_position) <= 200.1F * tick_seconds);
        xs.push_back(transform.position.x);
    });
    CHECK(std::ranges::min(xs) == doctest::Approx(300).epsilon(0.1));
    CHECK(std::ranges::max(xs) == doctest::Approx(980).epsilon(0.05));
    CHECK(world.position_of(boss).y == doctest::Approx(120).epsilon(0.02));
}

TEST_CASE("ward and phases: a boss warns of its attacks, is shielded by its pods, regrows them and "
          "dies") {
    for (const char* name : {"boss_dreadnought", "boss_citadel"}) {
        CAPTURE(std::string{name});
        World world = sandbox();
        const Entity boss = place(world, name, {640, 120});
        run_until(world, EventKind::charging);
        CHECK(run_until(world, EventKind::fired) >= ticks_per_second);
        const auto hit_core = [&] {
            strike(world, boss, 1, {.chain = 1}, {});
            run(world, 3);
        };
        const int full = health_of(world, boss);
        hit_core();
        CHECK(health_of(world, boss) == full);

        const std::size_t first_children = world.entities.get<Children>(boss).entries.size();
        int rounds = 0;
        for (; rounds < 9 && !is_dead(world, boss); ++rounds) {
            world.entities.each<WeakPoint>(
                [&](Entity pod, WeakPoint&) { deal_damage(world, pod, 99, {}); });
            run(world, 2);
            while (!is_dead(world, boss) && !deflects(world, boss, {})) {
                hit_core();
            }
        }
        CHECK((rounds >= 2 && rounds <= 3));
        CHECK(world.entities.get<Children>(boss).entries.size() > first_children);
        run(world, 200);
        CHECK(world.entities.count<WeakPoint>() == 0);
    }
}

TEST_CASE("phases: a boss that is left alone turns to rage") {
    World world = sandbox("prefab.boss_dreadnought.phases.rage.after = 2");
    place(world, "boss_dreadnought", {640, 120});
    CHECK(run_until(world, EventKind::phase_began) == 120);
    CHECK(all_of(world, "weapon_doom").size() == 1);
}

TEST_CASE("repair: the drone flies to the worst hurt in range, heals with a ray, rests, and ends "
          "in a blast") {
    World world = sandbox("prefab.drone_repair = {repair = {range = 400, amount = 20, total = 30}, "
                          "abilities.heal = {duration = 1, rest = 3}}");
    const std::vector<Entity> cities = all_of(world, "city");
    deal_damage(world, cities[0], 90, {});
    deal_damage(world, cities[2], 10, {});
    deal_damage(world, cities[3], 60, {});
    const int hurt = world.entities.get<Health>(cities[3]).max - 60;
    const Entity drone = place(world, "drone_repair", {640, 500});
    CHECK(run_until(world, EventKind::healed) > 20);
    CHECK(world.entities.get<Ray>(drone).to == world.position_of(cities[3]));
    CHECK(world.entities.get<Ray>(drone).ticks_left > 0);
    run(world, 230);
    CHECK(health_of(world, cities[3]) == hurt + 20);
    run_until(world, EventKind::died);
    CHECK(health_lost(world) == 160 - 30);
    CHECK(world.position_of(all_of(world, "blast_drone").at(0)) == world.position_of(drone));
}

TEST_CASE("scout: the drone marks and slows what is in range, until it is removed") {
    World world = sandbox(
        "prefab.drone_scout.scout = {range = 200, slows = 50}\nprefab.missile.gravity.speed = 60");
    const Entity drone = place(world, "drone_scout", {640, 330});
    const Entity close = place(world, "missile", {700, 250});
    const Entity distant = place(world, "missile", {100, 250});
    run(world, 60);
    CHECK(world.entities.has<Spotted>(close));
    CHECK(near(landing_of(world, close).where, {700, world.mode().ground}));
    CHECK(world.position_of(close).y == doctest::Approx(280));
    CHECK(world.position_of(distant).y == doctest::Approx(310));
    remove_entity(world, drone);
    run(world, 60);
    CHECK(world.position_of(close).y == doctest::Approx(340));
}

TEST_CASE("gunner: the flak gun leads and kills the lowest threat in range, then rests") {
    World world = sandbox("prefab.flak_barrel = {gunner.range = 300, abilities.fire.rest = 60}");
    place(world, "flak_gun", {500, 660});
    const Entity higher = place(world, "missile_fast", {400, 390});
    const Entity lower = place(world, "missile_fast", {640, 440});
    run(world, 40);
    CHECK(is_dead(world, lower));
    run(world, 60);
    CHECK_FALSE(is_dead(world, higher));
}

TEST_CASE("recharge: a city's shield takes one hit, and is back after its rest") {
    World world = sandbox("prefab.city.children.shield.prefab = "
                          "'city_shield'\nprefab.city_shield.abilities.recharge.rest = 10");
    const auto drop_one = [&] {
        place(world, "missile", {640, 560});
        run_until(world, EventKind::landed);
        return health_lost(world);
    };
    CHECK(drop_one() == 0);
    const int unshielded = drop_one();
    CHECK(unshielded > 0);
    CHECK(run_until(world, EventKind::revived) > 500);
    CHECK(drop_one() == unshielded);
}

TEST_CASE(
    "a controller can be attached during play, and waits while a component that it needs is off") {
    World world;
    const Entity entity = world.entities.create(Transform{{10, 10}}, Cruise{.speed = 60});
    run(world, 5);
    world.entities.add(entity, Controllers{{{Name{"cruise"}}}});
    run(world, 5);
    world.entities.switch_to<Cruise>(entity, false);
    run(world, 5);
    CHECK(near(world.position_of(entity), {15, 10}));
}
