#include "replay/describe_runaway.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/special.hpp"
#include "sim/components/turret.hpp"
#include "support/loading.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

/// The plain game, with a prefab `dummy` that hangs still and has these lines.
World with_dummy(std::string_view lines) {
    return plain_world(fmt::format("[prefab.dummy]\nextends = 'rocket'\ngravity.speed = "
                                   "0\nhealth.max = 10\nexplosion = false\n{}",
                                   lines));
}

void hit(World& world, Entity victim, int damage, int chain = 1) {
    deal_damage(world, victim, damage, {.chain = chain});
    run(world, 1);
}

} // namespace

TEST_CASE("every first happens after one period, on the nearest others of a side") {
    World world = with_dummy(
        "on.mend = { every = 2, near = { radius = 150, side = 'enemy', most = 2 }, heal = 3 }");
    place(world, "dummy", {500, 500});
    std::vector<Entity> hurt;
    for (const float x : {640.0F, 450.0F, 600.0F, 300.0F}) {
        world.entities.get<Health>(hurt.emplace_back(add_enemy(world, {x, 500}))).current = 1;
    }
    run(world, 120);
    CHECK(health_of(world, hurt[1]) == 1);
    run(world, 1);
    CHECK(std::array{1, 4, 4, 1} == std::array{health_of(world, hurt[0]), health_of(world, hurt[1]),
                                               health_of(world, hurt[2]),
                                               health_of(world, hurt[3])});
}

TEST_CASE("each condition lets through only what it says") {
    const auto times_of = [](std::string_view condition) {
        World world =
            with_dummy(fmt::format("on.count = {{ when = 'damaged', scrap = 1, {} }}", condition));
        const Entity dummy = place(world, "dummy", {500, 100});
        for (int chain = 1; chain <= 10; ++chain) {
            hit(world, dummy, 1, chain);
        }
        return world.statistics.scrap;
    };
    CHECK(times_of("chance = 100") == 9); // The tenth is a death.
    CHECK(times_of("chance = 0") == 0);
    CHECK(times_of("once = true") == 1);
    CHECK(times_of("below = 50") == 4);
    CHECK(times_of("nth = 4") == 2);
    CHECK(times_of("chain = 7") == 3);
    CHECK(times_of("with_status = 'marked'") == 0);
    CHECK(times_of("other_prefab = 'burst'") == 0);
}

TEST_CASE("a chance is a share of many, drawn by each entity for itself") {
    World world = with_dummy("on.luck = { when = 'spawned', chance = 30, scrap = 1 }");
    repeat(1000, [&] { place(world, "dummy", {500, 100}); });
    run(world, 1);
    CHECK(std::abs(world.statistics.scrap - 300) < 50);
}

TEST_CASE("a jump goes the other way at the edge, and passes through nothing") {
    World world = with_dummy("on.blink = { when = 'damaged', move = [120, 0] }");
    const Entity dummy = place(world, "dummy", {800, 100});
    hit(world, dummy, 1);
    CHECK(world.entities.get<Transform>(dummy).previous_position.x == 920);
    hit(world, dummy, 1);
    CHECK(world.position_of(dummy).x == 800);
}

TEST_CASE("what is gone in the same tick still reacts, and is then gone") {
    World world = with_dummy("sprite = false\non.a = { when = 'died', scrap = 1 }\non.b = { when = "
                             "'landed', scrap = 10 }");
    hit(world, place(world, "dummy", {100, 100}), 10);
    place(world, "dummy", {100, 600});
    run(world, 1);
    CHECK(world.statistics.scrap == 11);
    CHECK(all_of(world, "dummy").empty());
}

TEST_CASE("what a death spawns carries on its chain, and the turret hears of each kill") {
    World world =
        with_dummy(R"(on.shrapnel = { when = "died", spawn = "shell", count = 4, flies = 200 }
[prefab.base]
on.refund = { when = "killed", ammo = 1, scrap = 1 }
[prefab.burst]
blast.damage = 10)");
    place(world, "dummy", {300, 300});
    world.entities.remove<Reactions>(place(world, "dummy", {500, 300}));
    click(world, {300, 300});
    run(world, 120);
    CHECK(world.score == 10 + 20);
    CHECK(world.statistics.scrap == 2);
    CHECK(ammo_left(world) == 10);
}

TEST_CASE("patterns place what is spawned") {
    const auto places = [](std::string_view pattern) {
        World world = with_dummy(fmt::format(
            "on.a = {{ when = 'spawned', spawn = 'town', count = 2, spread = 50, pattern = '{}' }}",
            pattern));
        place(world, "dummy", {300, 300});
        run(world, 1);
        const std::vector<Entity> towns = all_of(world, "town");
        return std::pair{world.position_of(towns.at(1)) - Vec2{300, 300},
                         world.position_of(towns.at(2)) - Vec2{300, 300}};
    };
    CHECK(near(places("ring").first, {0, -50}));
    CHECK(near(places("ring").second, {0, 50}));
    CHECK(near(places("row").first, {-25, 0}));
    CHECK(length(places("scatter").first) <= 50);
    CHECK(places("scatter").first != places("scatter").second);
}

TEST_CASE("a shot pattern fires from the entity at whom it names") {
    World world =
        plain_world("prefab.town.on.guard = { every = 1, near = { radius = 400, most = 1 }, spawn "
                    "= 'shell', pattern = 'shot' }\nprefab.rocket.gravity.speed = 0");
    place(world, "rocket", {500, 300});
    run(world, 100);
    CHECK(world.score == 10);
}

TEST_CASE("a mode hears of every entity, and of its waves and its special") {
    World world = with_dummy(R"([mode.plain]
special = { recharge = 3600 }
on.bounty = { when = "killed", other_prefab = "dummy", scrap = 5, charge = 50 }
on.smite = { when = "special", near.radius = 50, damage = 10 })");
    place(world, "dummy", {300, 300});
    place(world, "rocket", {310, 300});
    const Entity far = place(world, "dummy", {400, 300});
    Input input = Input::aiming_at({300, 300});
    input.players[0].special = true;
    step(world, input);
    run(world, 1);
    CHECK(world.statistics.kills == 2);
    CHECK(health_of(world, far) == 10);
    CHECK(world.statistics.scrap == 5);
    CHECK(world.mode_part<Special>()->charge_of(0) == doctest::Approx(0.5).epsilon(0.001));

    World siege =
        new_game(content_of("prefab.city.on.tax = { when = 'wave_began', scrap = 1 }")->rules,
                 {Name{"siege"}});
    run(siege, 2);
    CHECK(siege.statistics.scrap == 5);
}

TEST_CASE(
    "reactions run by name, however they were added, and set off others no sooner than next tick") {
    World world = with_dummy(R"(on.z = { when = "spawned", with_status = "marked", spawn = "burst" }
[prefab.burst]
on.count = { when = "spawned", scrap = 1 }
[mode.plain]
set."prefab.dummy.on.a" = { when = "spawned", status = "marked" })");
    place(world, "dummy", {100, 100});
    run(world, 1);
    CHECK(all_of(world, "burst").size() == 1);
    CHECK(world.statistics.scrap == 0);
    run(world, 1);
    CHECK(world.statistics.scrap == 1);
}

TEST_CASE("a loop of reactions stops the game, and names the prefab") {
    for (const char* loop :
         {"on.a = { when = 'spawned', spawn = 'dummy', remove = true }",
          "on.a = { when = 'spawned', spawn = 'dummy', count = 3 }",
          "on.a = { when = 'damaged', heal = 1 }\non.b = { when = 'healed', damage = 1 }"}) {
        World world = with_dummy(loop);
        hit(world, place(world, "dummy", {100, 100}), 1);
        run(world, 302);
        CHECK(world.runaway == Name{"dummy"});
        CHECK(contains(describe_runaway(world), "prefab \"dummy\""));
    }
}

TEST_CASE("a status changes one entity for its time, and is renewed rather than stacked") {
    World world = plain_world("status.slow = { seconds = 1, percent.gravity.speed = 50, set.glow = "
                              "{} }\nprefab.town.on.a = { when = 'healed', status = 'slow' }");
    const Entity slowed = place(world, "rocket", {100, 0});
    const Entity other = place(world, "rocket", {200, 0});
    const auto speed = [&](Entity entity) { return world.entities.get<Gravity>(entity).speed; };
    repeat(2, [&] {
        give_status(world, slowed, Name{"slow"}, {});
        run(world, 60);
        CHECK(speed(slowed) == 30);
    });
    CHECK(speed(other) == 60);
    run(world, 1);
    CHECK(speed(slowed) == 60);
}

TEST_CASE("a status lies on top of a reload, which may change it or take it away") {
    World world =
        plain_world("status.slow.percent.gravity.speed = 50\nprefab.rocket.statuses.slow = {}");
    const Entity rocket = place(world, "rocket", {100, 0});
    const auto speed_after = [&](std::string_view toml) {
        const Command reload = ReloadCommand{content_of(toml)->rules};
        step(world, {}, {&reload, 1});
        return world.entities.get<Gravity>(rocket).speed;
    };
    CHECK(speed_after("status.slow.percent.gravity.speed = 50\nprefab.rocket = { statuses.slow = "
                      "{}, gravity.speed = 80 }") == 40);
    CHECK(speed_after("status.slow.percent.gravity.speed = 25\nprefab.rocket = { statuses.slow = "
                      "{}, gravity.speed = 80 }") == 20);
    CHECK(speed_after("") == 60);
}

TEST_CASE("the stock statuses burn for whoever lit them, mark, and stun") {
    World world =
        with_dummy("[prefab.burst]\non.a = { when = 'hit', whom = 'other', status = 'burning' }");
    const Entity dummy = place(world, "dummy", {300, 300});
    world.entities.get<Health>(dummy).current = 4;
    place(world, "burst", {300, 300});
    run(world, 200);
    CHECK(world.score == 10);

    const Entity marked = place(world, "dummy", {600, 300});
    give_status(world, marked, Name{"marked"}, {});
    run(world, 1);
    hit(world, marked, 2);
    CHECK(health_of(world, marked) == 6);

    const Entity bomber = place(world, "bomber", {600, 100});
    run(world, 5);
    give_status(world, bomber, Name{"stunned"}, {});
    run(world, 1);
    const Vec2 before = world.position_of(bomber);
    run(world, 60);
    CHECK(world.position_of(bomber) == before);
    run(world, 60);
    CHECK(world.position_of(bomber) != before);
}

TEST_CASE("a wrong reaction or status is refused with its cause") {
    check_refused("prefab.gun.on.a = { when = 'damged', heal = 1 }", {"mod.toml:1", "damaged"});
    check_refused("prefab.gun.on.a = { heal = 1 }", {"nothing sets off"});
    check_refused("prefab.town.on.a = { every = 1 }", {"does nothing", "damage, heal"});
    check_refused("prefab.town.on.a = { every = 1, haal = 1 }", {"haal", "heal"});
    check_refused("prefab.town.on.a = { every = 1, heal = 1, near = { radius = 1, mots = 3 } }",
                  {"mots", "most"});
    check_refused("prefab.town.on.a = { every = 1, heal = 1, near.most = 3 }", {"has no radius"});
    check_refused("prefab.town.on.a = { every = 1, status = 'burnin' }", {"burnin", "burning"});
    check_refused("prefab.town.statuses.enragd = {}", {"enraged"});
    check_refused("mode.plain.set.prefab.town.on.a = { heal = 1 }", {"nothing sets off"});
    check_refused("status.slowed.percent.gravity.sped = 1", {"sped", "speed"});
    check_refused("status.slowed.set.statuses.marked = {}", {"cannot change statuses"});
    check_refused("prefab.gun.animations.fird.image = 'missile'", {"fird", "fired"});
}
