#include "sim/components/blast.hpp"
#include "sim/components/explosion.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/components/score.hpp"
#include "sim/components/warhead.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

Entity add_victim(World& world, Vec2 position, int health = 1) {
    return world.entities.create(Transform{position}, Hitbox{5}, Health{health, health, true});
}

/// Rockets worth 10 points that explode when killed, and a town on the ground at (500, 600).
World town_under_rockets(float rocket_speed, const Blast& burst = {.radius = 40, .linger = 0.5F}) {
    World world = world_with(
        {blueprint("rocket", Gravity{.speed = rocket_speed}, Health{.max = 1}, Hitbox{5},
                   Warhead{50}, Score{10}, Explosion{Name{"burst"}}),
         blueprint("burst", burst),
         blueprint("town", Health{.max = 100, .remains = true}, Hitbox{20, Side::player})});
    world.entities.get<Mode>(world.director).ground = 600;
    place(world, "town", {500, 600});
    return world;
}

} // namespace

TEST_CASE("a blast grows, lingers, shrinks and goes") {
    World world;
    const Entity blast = world.entities.create(Transform{}, Blast{40, 0.5F, 1, 0.5F});
    std::vector<float> reach;
    for (blast_system(world); world.entities.alive(blast); blast_system(world)) {
        reach.push_back(world.entities.get<Blast>(blast).reach);
    }
    REQUIRE(reach.size() == 119);
    CHECK(std::is_sorted(reach.begin(), reach.begin() + 30));
    CHECK(std::ranges::count(reach, 40) == 61);
    CHECK(std::is_sorted(reach.rbegin(), reach.rbegin() + 30));
    CHECK(reach.front() < 5);
    CHECK(reach.back() < 5);
}

TEST_CASE("a blast kills what touches its edge, scale included, and spares its own side") {
    World world;
    const Entity touching = add_victim(world, {44.9F, 0});
    const Entity clear = add_victim(world, {45.1F, 0});
    const Entity large = add_victim(world, {49.9F, 0});
    const Entity ours = add_victim(world, {0, 0});
    world.entities.get<Transform>(large).scale = 2;
    world.entities.get<Hitbox>(ours).side = Side::player;
    world.entities.create(Transform{}, Blast{.radius = 40});
    run(world, 5);
    CHECK(health_of(world, touching) == 0);
    CHECK(health_of(world, large) == 0);
    CHECK(health_of(world, clear) == 1);
    CHECK(health_of(world, ours) == 1);
}

TEST_CASE("each blast damages an entity once, however many overlap") {
    World world;
    const Entity victim = add_victim(world, {}, 100);
    repeat(30, [&] { world.entities.create(Transform{}, Blast{.radius = 40, .linger = 1}); });
    run(world, 100);
    CHECK(health_of(world, victim) == 70);
    CHECK(world.blast_hits.empty());
}

TEST_CASE("nothing tunnels through a blast, even to land on the same tick") {
    World world = town_under_rockets(1e6F, Blast{.radius = 1});
    spawn(world, Name{"burst"}, {500, 300});
    spawn(world, Name{"rocket"}, {500, 0});
    run(world, 1);
    CHECK(world.score == 10);
    CHECK(health_of(world, all_of(world, "town").at(0)) == 100);
}

TEST_CASE("kills explode, and each link of a chain multiplies the score up to the limit") {
    World world = town_under_rockets(0);
    world.entities.get<Mode>(world.director).chain_limit = 3;
    for (int link = 1; link <= 4; ++link) {
        spawn(world, Name{"rocket"}, {static_cast<float>(link) * 40, 100});
    }
    spawn(world, Name{"burst"}, {0, 100});
    run(world, 10);
    CHECK(world.score == 10 + 20 + 30 + 30);
    CHECK(world.statistics.longest_chain == 4);
}

TEST_CASE("a warhead damages what it hits at any speed, passes through ruins, and scores nothing") {
    World world = town_under_rockets(50'000);
    const Entity town = all_of(world, "town").at(0);
    for (const auto& [health, height] : {std::pair{50, 580.0F}, {0, 580.0F}, {0, 600.0F}}) {
        const Entity rocket = spawn(world, Name{"rocket"}, {500, 0});
        run(world, 1);
        CHECK(health_of(world, town) == health);
        CHECK(world.events.front().kind == EventKind::landed);
        CHECK(near(world.events.front().where, {500, height}));
        CHECK_FALSE(world.entities.alive(rocket));
    }
    CHECK(world.score == 0);
}
