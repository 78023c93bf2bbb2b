#include "sim/actions/aim.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/land.hpp"
#include "sim/components/beam.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/components/turret.hpp"
#include "sim/components/warhead.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

/// A wall from x 400 to 500, whose top is at y 300.
World world_with_wall(std::vector<Blueprint> prefabs = {}) {
    World world = world_with(std::move(prefabs));
    Land wall;
    for (const Vec2 corner : {Vec2{400, 720}, Vec2{400, 300}, Vec2{500, 300}, Vec2{500, 720}}) {
        wall.points.push_back(corner);
    }
    measure_land(wall);
    world.entities.create(wall);
    return world;
}

} // namespace

TEST_CASE("a line meets land at its first edge, or at once if it starts inside") {
    const World world = world_with_wall();
    CHECK(first_land(world, {200, 500}, {600, 500}) == 0.5F);
    CHECK(first_land(world, {900, 500}, {100, 500}) == 0.5F);
    CHECK(first_land(world, {450, 500}, {450, 100}) == 0.0F);
    CHECK_FALSE(first_land(world, {200, 299}, {600, 299}));
    CHECK_FALSE(first_land(world, {200, 500}, {399, 500}));
}

TEST_CASE("a shot bursts where it meets land, however fast it is") {
    for (const float speed : {100.0F, 1e6F}) {
        World world = world_with_wall();
        const Entity shot =
            world.entities.create(Transform{{300, 500}},
                                  Flight{.speed = speed, .target = {900, 500}, .has_target = true});
        while (!world.entities.has<Burst>(shot)) {
            remember_places_system(world);
            flight_system(world);
            land_system(world);
        }
        CHECK(distance(world.entities.get<Burst>(shot).where, {400, 500}) < 1);
    }
}

TEST_CASE("a beam ends at land") {
    World world = world_with_wall();
    Beam beam;
    beam.target = {900, 500};
    beam.has_target = true;
    world.entities.create(Transform{{300, 500}}, beam);
    beam_system(world);
    CHECK(distance(world.streaks.at(0).to, {400, 500}) < 1);
}

TEST_CASE("a warhead goes off on land, where its landing was foretold") {
    World world = world_with_wall();
    const Entity missile =
        world.entities.create(Transform{{450, 0}}, Gravity{.speed = 60}, Warhead{1});
    const Landing landing = landing_of(world, missile);
    CHECK(run_until(world, EventKind::landed) ==
          doctest::Approx(landing.seconds * ticks_per_second).epsilon(0.01));
    CHECK(distance(std::ranges::find(world.events, EventKind::landed, &Event::kind)->where,
                   landing.where) < 1);
    CHECK(landing.where.y == doctest::Approx(300).epsilon(0.01));
}

TEST_CASE("an enemy that flies into land rises over it") {
    World world = world_with_wall();
    const Entity flier = world.entities.create(Transform{{450, 500}}, Hitbox{10});
    land_system(world);
    CHECK(distance(world.position_of(flier), {450, 290}) < 1);
}

TEST_CASE("a click fires a turret with a clear line, though another is nearer or readier") {
    World world = world_with_wall({blueprint("shell", Flight{.speed = 100})});
    const Turret gun{.fires = Name{"shell"}, .ammo = 1};
    const Entity behind = world.entities.create(Transform{{390, 700}}, gun);
    const Entity clear = world.entities.create(Transform{{1200, 700}}, gun);
    const Vec2 aim{520, 600};
    world.entities.get<Turret>(clear).reload_ticks = 5;
    CHECK(best_turret(world, 0, aim).turret == clear);
    CHECK_FALSE(best_turret(world, 0, aim).blocked_at);

    world.entities.get<Turret>(clear).ammo_left = 0;
    CHECK(best_turret(world, 0, aim).turret == behind);
    CHECK(best_turret(world, 0, aim).blocked_at.value().x == doctest::Approx(400).epsilon(0.01));
}
