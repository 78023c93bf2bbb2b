#include "sim/siege/launch.hpp"
#include "sim/siege/wave_outline.hpp"
#include "support/firing_range.hpp"

using namespace flakfall;

// controllers_test.cpp has the bosses that are shielded by pods.

namespace {

/// From straight below. Gives the health that the boss lost by it.
int strike_at(World& world, Entity part, Entity boss, int damage = 1) {
    const int before = health_of(world, boss);
    strike(world, part, damage, {.chain = 1}, world.position_of(part) + Vec2{0, 100});
    run(world, 4);
    return before - health_of(world, boss);
}

void run_until_it_has(World& world, Entity entity, std::string_view status) {
    for (int ticks = 0; ticks < 2000 && !has_status(world, entity, Name{status}); ++ticks) {
        run(world, 1);
    }
    run(world, 1);
}

TEST_CASE("the Hive can be hurt only while it hatches") {
    World world = firing_range();
    const Entity hive = place(world, "boss_hive", {640, 120});
    for (const Entity pod : all_of(world, "pod_swarm")) {
        deal_damage(world, pod, 99, {});
    }
    run(world, 10);
    CHECK(strike_at(world, hive, hive) == 0);
    run_until_it_has(world, hive, "hatching");
    CHECK(strike_at(world, hive, hive) == 1);
    run(world, 100);
    CHECK_FALSE(all_of(world, "swarmer").empty());
    run(world, 240);
    CHECK(strike_at(world, hive, hive) == 0);
}

TEST_CASE("the Lance is hurt only through an emitter that is charging") {
    World world = firing_range();
    const Entity lance = place(world, "boss_lance", {640, 120});
    const Entity emitter = all_of(world, "lance_emitter").at(0);
    run(world, 10);
    CHECK(strike_at(world, emitter, lance) == 0);
    run_until_it_has(world, emitter, "emitting");
    CHECK(strike_at(world, lance, lance) == 0);
    CHECK(strike_at(world, emitter, lance) > 0);
}

TEST_CASE("the Citadel's outer pods grow back, and the inner ones do not") {
    World world = firing_range();
    place(world, "boss_citadel", {640, 120});
    const std::array pods{all_of(world, "citadel_laser").at(0), all_of(world, "pod_bombs").at(0)};
    for (const Entity pod : pods) {
        deal_damage(world, pod, 99, {});
    }
    run_until(world, EventKind::revived);
    run(world, 60);
    CHECK_FALSE(world.entities.has<Dead>(pods[0]));
    CHECK(world.entities.has<Dead>(pods[1]));
}

TEST_CASE("the Wheel is hurt from below for a part of each turn") {
    World world = firing_range();
    const Entity wheel = place(world, "boss_wheel", {640, 170});
    int hits = 0;
    repeat(20, [&] {
        hits += strike_at(world, wheel, wheel);
        run(world, 16);
    });
    CHECK(hits > 3);
    CHECK(hits < 12);
}

TEST_CASE("the Mirage jumps when it is hurt, and leaves a copy that fires") {
    World world = firing_range();
    const Entity mirage = place(world, "boss_mirage", {400, 150});
    for (int hits = 0; hits < 20 && all_of(world, "mirage_decoy").empty(); ++hits) {
        strike_at(world, mirage, mirage);
    }
    const Entity copy = all_of(world, "mirage_decoy").at(0);
    CHECK(distance(world.position_of(copy), world.position_of(mirage)) > 300);
    run(world, 150);
    CHECK_FALSE(all_of(world, "plasma").empty());
}

TEST_CASE("the Serpent's body follows its head, and only broken segments wound it") {
    World world = firing_range();
    const Entity head = place(world, "boss_serpent", {640, 110});
    run(world, 300);
    const Entity segment = all_of(world, "serpent_segment").at(0);
    CHECK(distance(world.position_of(head), world.position_of(segment)) < 60);
    CHECK(distance(world.position_of(head),
                   world.position_of(all_of(world, "serpent_tail").at(0))) > 200);
    CHECK(strike_at(world, head, head) == 0);
    CHECK(strike_at(world, segment, head, 99) > 0);
    run_until(world, EventKind::revived);
    run(world, 1);
    CHECK(strike_at(world, segment, head, 99) > 0);
}

TEST_CASE("the Meteor is held back by hits, sheds rocks, and ends the game if it lands") {
    World left = firing_range();
    const Entity meteor = place(left, "boss_meteor", {640, 260});
    World shot = left;
    repeat(20, [&] { strike_at(shot, meteor, meteor); });
    run(left, 80);
    CHECK(shot.position_of(meteor).y < left.position_of(meteor).y);
    CHECK_FALSE(all_of(shot, "rock").empty());
    repeat(150, [&] { strike_at(shot, meteor, meteor); });
    CHECK(shot.position_of(meteor).y > shot.mode().skyline - 5);
    run_until(left, EventKind::game_lost);
}

TEST_CASE("each act has two bosses, of which the seed picks one") {
    World world = firing_range();
    std::set<Name> all;
    for (const int wave : {5, 10, 15, 20}) {
        std::set<Name> of_act;
        for (world.setup.seed = 1; world.setup.seed < 30; ++world.setup.seed) {
            of_act.insert(outline_of(world, wave).value_or(WaveOutline{}).boss);
        }
        CHECK(of_act.size() == 2);
        all.merge(of_act);
    }
    CHECK(all.size() == 8);
}

TEST_CASE("a boss's death ends its wave, and brings rare cards") {
    World world = new_game(plain_content()->rules, {.mode = Name{"siege"}, .wave = 5});
    run(world, 900);
    REQUIRE_FALSE(world.mode_part<LaunchQueue>()->launches.empty());
    deal_damage(world,
                all_of(world, world.rules->names.spell(world.mode_part<LaunchQueue>()->boss)).at(0),
                9999, {});
    CHECK(run_until(world, EventKind::wave_cleared) < 3 * ticks_per_second);
    while (world.offers().empty()) {
        run(world, 1);
    }
    for (const Name card : world.offers()) {
        CHECK(find_named(world.rules->cards, card)->rarity >= Rarity::rare);
    }
}

} // namespace
