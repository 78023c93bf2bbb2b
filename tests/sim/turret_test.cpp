#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/children.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/resupply.hpp"
#include "sim/components/rotate_to_mouse.hpp"
#include "sim/components/sprite.hpp"
#include "sim/components/turret.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

/// Turrets 1 and 2, with five shots each. A barrel's tip is 40 above its base when it points up.
World two_bases() {
    World world = world_with(
        {blueprint("base", Turret{.fires = Name{"shell"}, .ammo = 5, .most_in_flight = 5},
                   Health{.max = 100, .remains = true},
                   Children{{{Name{"gun"}, Name{"gun"}, {0, -10}}}}),
         blueprint("gun", Sprite{.size = {10, 30}, .pivot = {0.5F, 1}}, RotateToMouse{}, Barrel{}),
         blueprint("shell", Flight{.speed = 600, .bursts_into = Name{"burst"}}),
         blueprint("quick_shell", Flight{.speed = 6000, .bursts_into = Name{"burst"}}),
         blueprint("burst", Transform{})});
    world.entities.get<Turret>(place(world, "base", {250, 600})).number = 1;
    world.entities.get<Turret>(place(world, "base", {750, 600})).number = 2;
    return world;
}

Turret& left_turret(World& world) {
    return world.entities.get<Turret>(all_of(world, "base").at(0));
}

std::vector<int> ammo_of(const World& world) {
    std::vector<int> ammo;
    world.entities.each_in_order<Turret>(
        [&](const Turret& turret) { ammo.push_back(turret.ammo_left); });
    return ammo;
}

void press(World& world, int number, Vec2 aim) {
    Input input = Input::aiming_at(aim);
    input.players[0].fire_turret(number);
    step(world, input);
}

Refusal refusal(const World& world) {
    const auto found = std::ranges::find(world.events, EventKind::refused, &Event::kind);
    return found != world.events.end() ? found->refusal : Refusal::none;
}

} // namespace

TEST_CASE("a shot leaves from the barrel's tip, and bursts exactly on the aim") {
    World world = two_bases();
    click(world, {250, 100.5F});
    CHECK(near(world.position_of(all_of(world, "shell").at(0)), {250, 560}));
    run(world, 45);
    CHECK(all_of(world, "burst").empty());
    run(world, 1);
    CHECK(world.position_of(all_of(world, "burst").at(0)) == Vec2{250, 100.5F});
    CHECK(all_of(world, "shell").empty());
}

TEST_CASE("a click fires the turret whose shot arrives soonest, not the nearest") {
    World world = two_bases();
    click(world, {300, 100});
    CHECK(ammo_of(world) == std::vector{4, 5});
    world.entities.get<Turret>(all_of(world, "base").at(1)).fires = Name{"quick_shell"};
    click(world, {300, 100});
    CHECK(ammo_of(world) == std::vector{4, 4});
}

TEST_CASE("a click passes over a turret that is dead, empty or reloading") {
    World world = two_bases();
    const Entity nearest = all_of(world, "base").at(0);
    Refusal reason = Refusal::destroyed;
    SUBCASE("dead") {
        deal_damage(world, nearest, 100, {});
    }
    SUBCASE("empty") {
        world.entities.get<Turret>(nearest).ammo_left = 0;
        reason = Refusal::empty;
    }
    SUBCASE("reloading") {
        world.entities.get<Turret>(nearest).reload_ticks = 50;
        reason = Refusal::reloading;
    }
    click(world, {250, 100});
    CHECK(ammo_of(world).at(1) == 4);
    press(world, 1, {250, 100});
    CHECK(refusal(world) == reason);
    CHECK(all_of(world, "shell").size() == 1);
}

TEST_CASE("a key fires its own turret, and one with no turret is refused") {
    World world = two_bases();
    press(world, 2, {0, 0});
    CHECK(ammo_of(world) == std::vector{5, 4});
    press(world, 9, {0, 0});
    CHECK(refusal(world) == Refusal::no_turret);
}

TEST_CASE("reloading takes its time") {
    World world = two_bases();
    left_turret(world).reload = 0.5F;
    repeat(30, [&] { press(world, 1, {0, 0}); });
    CHECK(ammo_of(world).at(0) == 4);
    press(world, 1, {0, 0});
    CHECK(ammo_of(world).at(0) == 3);
}

TEST_CASE("the cap on shots in flight holds until one bursts, and a refusal costs nothing") {
    World world = two_bases();
    left_turret(world).most_in_flight = 2;
    repeat(3, [&] { press(world, 1, {250, 400}); });
    CHECK(refusal(world) == Refusal::too_many_in_flight);
    CHECK(ammo_of(world).at(0) == 3);
    run(world, 20);
    press(world, 1, {250, 400});
    CHECK(ammo_of(world).at(0) == 2);
}

TEST_CASE("with every turret empty a click is refused, until the resupply") {
    World world = two_bases();
    world.entities.add(world.director, Resupply{.after = 2});
    repeat(11, [&] { click(world, {500, 100}); });
    CHECK(refusal(world) == Refusal::empty);
    run(world, 110);
    CHECK(ammo_left(world) == 0);
    run(world, 10);
    CHECK(ammo_left(world) == 10);
}

TEST_CASE("two barrels fire in turn") {
    World world = two_bases();
    const Entity base = all_of(world, "base").at(0);
    world.entities.get<Children>(base).entries.push_back({Name{"second"}, Name{"gun"}, {50, -10}});
    spawn_children(world, base);
    repeat(3, [&] { press(world, 1, {275, 0}); });
    const std::vector<Entity> shells = all_of(world, "shell");
    CHECK(world.position_of(shells.at(0)).x < 260);
    CHECK(world.position_of(shells.at(1)).x > 290);
    CHECK(world.position_of(shells.at(2)).x < 260);
}
