#include "sim/actions/light.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/systems/systems.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("in the dark only the lamp, blasts, lights and the ground's glow show anything") {
    World world;
    CHECK(is_lit(world, {900, 100}));
    world.entities.add(world.director, Darkness{.lamp = 50, .blast_light = 30, .glow = 100});
    world.input = Input::aiming_at({100, 100});
    Blast blast;
    blast.reach = 20;
    world.entities.create(Transform{{400, 100}}, blast);
    world.entities.create(Transform{{900, 700}}, Light{.reach = 500, .arc = 20});
    for (const Vec2 point : {Vec2{140, 100}, Vec2{445, 100}, Vec2{930, 300}, Vec2{50, 630}}) {
        CHECK(is_lit(world, point));
    }
    for (const Vec2 point :
         {Vec2{160, 100}, Vec2{455, 100}, Vec2{990, 300}, Vec2{900, 100}, Vec2{50, 610}}) {
        CHECK_FALSE(is_lit(world, point));
    }
}

TEST_CASE("an enemy fades over the afterglow once it has left the light") {
    World world;
    world.entities.add(world.director, Darkness{.lamp = 50, .afterglow = 2});
    const Entity enemy = world.entities.create(Transform{{100, 100}}, Hitbox{5});
    world.input = Input::aiming_at({100, 100});
    light_system(world);
    CHECK(visibility_of(world, enemy) == 1);
    world.input = Input::aiming_at({900, 100});
    repeat(ticks_per_second, [&] { light_system(world); });
    CHECK(visibility_of(world, enemy) == doctest::Approx(0.5));
    world.entities.remove<Darkness>(world.director);
    light_system(world);
    CHECK(visibility_of(world, enemy) == 1);
}
