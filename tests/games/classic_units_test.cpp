#include "core/angle.hpp"
#include "sim/actions/fire.hpp"
#include "sim/classic/flier.hpp"
#include "sim/classic/prober.hpp"
#include "sim/classic/pulse.hpp"
#include "sim/classic/stepping.hpp"
#include "support/classic.hpp"

using namespace flakfall;

namespace {

int ticks_until_gone(World& world, Entity entity) {
    int ticks = 0;
    for (; world.entities.alive(entity) && ticks < 5000; ++ticks) {
        run(world, 1);
    }
    return ticks;
}

/// Whether something that holds still at an offset from a blast is killed by it.
bool dies_at(std::string_view prefab, Vec2 offset, Vec2 centre = up(100, 100)) {
    World world = quiet_classic();
    const Entity victim = spawn(world, Name{prefab}, centre + offset);
    world.entities.remove<Stepping>(victim);
    world.entities.remove<Flier>(victim);
    spawn(world, Name{"classic_blast"}, centre);
    run(world, 140);
    return !world.entities.alive(victim);
}

/// The heading of a smart bomb that is going straight down, with these probes blocked; -1 if it
/// steps as usual.
float escape_from(std::initializer_list<Vec2> blocked, int wave = 9, Vec2 where = up(100, 100)) {
    World world = quiet_classic(wave);
    const Entity bomb = attacker(world, "smart_bomb", where, {where.x, 220});
    for (const Vec2 probe : blocked) {
        spawn(world, Name{"icbm"}, where + probe);
    }
    const std::optional<Vec2> way = find_way_round(world, bomb);
    return way ? std::round(heading_of(*way) / 22.5F) * 22.5F : -1;
}

} // namespace

TEST_CASE("an ICBM from (95, 222) to (95, 16) takes 207 steps: 20 s in wave 1, 3.45 s in wave 15") {
    for (const auto& [wave, ticks] : {std::pair{1, 1198}, {15, 207}}) {
        World world = quiet_classic(wave);
        CHECK(ticks_until_gone(world, attacker(world, "icbm", up(95, 222), up(95, 16))) == ticks);
        CHECK(cities_standing(world) == 5);
        CHECK(world.position_of(all_of(world, "classic_blast_enemy").at(0)) == up(95, 15));
    }
}

TEST_CASE("a stride is the way over its octagonal length, which is capped at 255") {
    Stepping stepping;
    aim_steps(stepping, {0, 0}, {80, 160});
    CHECK(stepping.stride == Vec2{107.0F / 256, 215.0F / 256});
    aim_steps(stepping, {240, 0}, {0, 200});
    CHECK(stepping.stride == Vec2{-240.0F / 256, 200.0F / 256});
}

TEST_CASE("the centre silo's shots take 7 steps a frame and the others' 3, from y = 24") {
    for (const auto& [silo, x, steps] :
         {std::tuple{1, 20.0F, 3.0F}, {2, 123.0F, 7.0F}, {3, 240.0F, 3.0F}}) {
        World world = quiet_classic();
        fire(world, silo, up(x, 124));
        const Entity shot = all_of(world, "classic_abm").at(0);
        CHECK(world.position_of(shot) == up(x, 24));
        run(world, 1);
        CHECK(world.position_of(shot) == up(x, 24 + steps));
        ticks_until_gone(world, shot);
        CHECK(world.position_of(all_of(world, "classic_blast").at(0)) == up(x, 125));
    }
}

TEST_CASE("the aim stays within x 8..247 and y 45..206") {
    World world = quiet_classic();
    fire(world, 1, {-5, -5});
    fire(world, 1, {999, 999});
    CHECK(world.entities.get<Stepping>(all_of(world, "classic_abm").at(0)).target == up(8, 206));
    CHECK(world.entities.get<Stepping>(all_of(world, "classic_abm").at(1)).target == up(247, 45));
}

TEST_CASE(
    "a shot is refused, at no cost, with 8 in flight, 16 with their blasts, or 20 things in all") {
    for (const auto& [own_blasts, other_blasts, allowed] :
         {std::tuple{0, 0, 8}, {13, 0, 3}, {10, 8, 2}}) {
        World world = quiet_classic();
        repeat(own_blasts, [&] { spawn(world, Name{"classic_blast"}, {}); });
        repeat(other_blasts, [&] { spawn(world, Name{"classic_blast_enemy"}, {}); });
        repeat(10, [&] { fire(world, 1, up(200, 200)); });
        CHECK(ammo_left(world) == 30 - allowed);
    }
}

TEST_CASE("fire is ignored during the 2 s siren") {
    World world = new_game(load().content->rules, {Name{"classic"}});
    repeat(121, [&] { fire(world, 1, {100, 100}); });
    CHECK(ammo_left(world) == 30);
    fire(world, 1, {100, 100});
    CHECK(ammo_left(world) == 29);
}

TEST_CASE("a blast's radius runs 2 to 13, 13 to 0, five frames each") {
    World world = quiet_classic();
    const Entity blast = spawn(world, Name{"classic_blast"}, {100, 100});
    for (int frame = 0; frame < 130; ++frame) {
        run(world, 1);
        CHECK(world.entities.get<Pulse>(blast).reach == std::min(2 + frame / 5, 25 - frame / 5));
    }
    run(world, 1);
    CHECK_FALSE(world.entities.alive(blast));
}

TEST_CASE(
    "at radius 13 an ICBM at (13, 0) or (10, 10) dies, and one at (14, 0) or (11, 11) lives") {
    CHECK(dies_at("icbm", {13, 0}));
    CHECK(dies_at("icbm", {10, 10}));
    CHECK_FALSE(dies_at("icbm", {14, 0}));
    CHECK_FALSE(dies_at("icbm", {11, 11}));
    CHECK(dies_at("smart_bomb", {15, 0}));
    CHECK_FALSE(dies_at("smart_bomb", {16, 0}));
    CHECK(dies_at("classic_satellite", {18, 0}));
    CHECK_FALSE(dies_at("classic_bomber", {19, 0}));
    CHECK(dies_at("icbm", {}, up(100, 33)));
    CHECK_FALSE(dies_at("icbm", {}, up(100, 32)));
}

TEST_CASE("a kill scores, and makes a blast, except very low and very high") {
    for (const auto& [prefab, y, points, blasts] : {std::tuple{"icbm", 209.0F, 25, 1U},
                                                    {"icbm", 210.0F, 25, 0U},
                                                    {"icbm", 33.0F, 25, 1U},
                                                    {"icbm", 32.0F, 0, 1U},
                                                    {"smart_bomb", 100.0F, 125, 1U},
                                                    {"classic_bomber", 100.0F, 100, 1U}}) {
        World world = quiet_classic();
        world.entities.remove<Stepping>(spawn(world, Name{prefab}, up(100, y)));
        shoot_everything(world);
        run(world, 1);
        CHECK(world.score == points);
        CHECK(all_of(world, "classic_blast_enemy").size() == blasts);
    }
}

TEST_CASE("a satellite moves a pixel in 2 frames and a bomber in 3") {
    World world = quiet_classic();
    const Entity satellite = spawn(world, Name{"classic_satellite"}, {0, 50});
    const Entity bomber = spawn(world, Name{"classic_bomber"}, {0, 50});
    run(world, 60);
    CHECK(world.position_of(satellite).x == 30);
    CHECK(world.position_of(bomber).x == 20);
}

TEST_CASE(
    "a smart bomb makes for the nearest wide gap, clockwise first, and else for a clear probe") {
    const Vec2 north{0, -8};
    const Vec2 east{8, 0};
    const Vec2 south{0, 8};
    const Vec2 west{-8, 0};
    CHECK(escape_from({}) == -1);
    CHECK(escape_from({south}) == 270);
    CHECK(escape_from({south, {-6, 6}}) == 90);
    CHECK(escape_from({north}) == 180);
    CHECK(escape_from({south, east, west}) == 0);
    CHECK(escape_from({south, east, west}, 8) == 225);
    CHECK(escape_from({north, east, south, west, {6, 6}, {-6, 6}, {6, -6}, {-6, -6}}) == -1);
    CHECK(escape_from({south}, 9, up(100, 44)) == -1);
}

TEST_CASE("a smart bomb gets round a blast in its way, in Classic and in Siege") {
    World world = quiet_classic(15);
    attacker(world, "smart_bomb", up(95, 200), up(95, 16));
    spawn(world, Name{"classic_blast"}, up(95, 120));
    run(world, 400);
    CHECK(cities_standing(world) == 5);

    World siege = new_game(
        content_of("mode.siege.waves.roster.smart_bomb = {from = 1, weight = 1000}\n"
                   "mode.siege.waves.roster.missile = false\nmode.siege.waves.1.formations = false")
            ->rules,
        {Name{"siege"}});
    run_until(siege, EventKind::landed);
    CHECK(siege.events.front().prefab == Name{"smart_bomb"});
    CHECK(health_lost(siege) == 40);
}

TEST_CASE("a silo can be given more health") {
    World world = classic(
        {.wave = 15},
        "prefab.silo = {health.max = 120, health_bar = {}}\nmode.classic.barrage.gate = [999]");
    attacker(world, "icbm", up(20, 30), up(20, 22));
    run_until(world, EventKind::landed);
    CHECK(health_of(world, all_of(world, "silo").at(0)) == 80);
}
