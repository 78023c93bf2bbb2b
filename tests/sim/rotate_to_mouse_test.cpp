#include "sim/components/children.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/owner.hpp"
#include "sim/components/rotate_to_mouse.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a barrel faces the aim in all four quadrants and along each axis") {
    World world;
    const Vec2 pivot{400, 300};
    const Entity barrel = world.entities.create(Transform{pivot}, RotateToMouse{});
    float expected = 0;
    for (const Vec2 step :
         {Vec2{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}) {
        world.input = Input::aiming_at(pivot + step * 50);
        rotate_to_mouse_system(world);
        CHECK(world.entities.get<Transform>(barrel).rotation == doctest::Approx(expected));
        expected += 45;
    }
}

TEST_CASE("an aim exactly on the pivot keeps the last direction") {
    World world;
    const Entity barrel = world.entities.create(Transform{{400, 300}}, RotateToMouse{});
    step(world, Input::aiming_at({500, 300}));
    step(world, Input::aiming_at({400, 300}));
    CHECK(world.entities.get<Transform>(barrel).rotation == 90);
}

TEST_CASE("it follows its owner's aim, also while a button is held") {
    World world;
    const Entity base = world.entities.create(Owner{1});
    const Entity barrel =
        world.entities.create(Transform{{400, 300}}, RotateToMouse{}, Parent{base});
    world.input.players[0].aim_at({500, 300});
    world.input.players[1].aim_at({300, 300});
    world.input.players[1].best_turret = true;
    rotate_to_mouse_system(world);
    CHECK(world.entities.get<Transform>(barrel).rotation == 270);
}

TEST_CASE("a falling entity watches the aim rather than its path") {
    World world;
    const Entity missile = world.entities.create(Transform{{0, 99}}, Gravity{60}, RotateToMouse{});
    step(world, Input::aiming_at({500, 100}));
    CHECK(world.entities.get<Transform>(missile).rotation == doctest::Approx(90));
}
