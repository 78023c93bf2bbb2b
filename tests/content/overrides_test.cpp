#include "sim/components/gravity.hpp"
#include "sim/components/rotate_to_mouse.hpp"
#include "sim/components/sprite.hpp"
#include "sim/components/warhead.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

float speed_of(const World& world, std::string_view prefab) {
    return world.prefab_part<Gravity>(Name{prefab})->speed;
}

} // namespace

TEST_CASE("set reaches the heirs that inherit the value, and percent all heirs") {
    const World set = plain_world("mode.plain.set.'prefab.rocket.gravity.speed' = 10");
    CHECK(speed_of(set, "rocket_heir") == 10);
    CHECK(speed_of(set, "rocket_quick") == 120);
    const World both = plain_world("[mode.plain]\npercent.prefab.rocket.gravity.speed = "
                                   "50\nset.prefab.rocket.gravity.speed = 10");
    CHECK(speed_of(both, "rocket_heir") == 5);
    CHECK(speed_of(both, "rocket_quick") == 60);
}

TEST_CASE("a list gives a value a level, and the last serves from then on") {
    const auto rules = content_of(R"([mode.plain]
        percent."prefab.rocket.gravity.speed" = [150, 200]
        set."prefab.rocket.sprite.size" = [[1, 2], [3, 4]]
        set."prefab.rocket.sprite.pivot" = [0, 1])")
                           ->rules;
    for (const auto& [level, speed, width] :
         {std::tuple{1, 90.0F, 1.0F}, {2, 120.0F, 3.0F}, {9, 120.0F, 3.0F}}) {
        Blueprints blueprints{{}, rules->prefabs};
        apply(find_named(rules->modes, Name{"plain"})->overrides, level, blueprints);
        const Blueprint& rocket = *find_named(blueprints.prefabs, Name{"rocket"});
        CHECK(rocket.find<Gravity>()->speed == speed);
        CHECK(rocket.find<Sprite>()->size.x == width);
        CHECK(rocket.find<Sprite>()->pivot == Vec2{0, 1});
    }
}

TEST_CASE("set adds and removes components and children, and percent stays within the range") {
    const World world = plain_world(R"([mode.plain]
        set.prefab.rocket = { warhead = false, rotate_to_mouse = {} }
        set.prefab.base.children = { gun = false, shield.prefab = "shell" }
        percent."mode.plain.turrets" = 100000)");
    CHECK(world.prefab_part<Warhead>(Name{"rocket_heir"}) == nullptr);
    CHECK(world.prefab_part<RotateToMouse>(Name{"rocket_heir"}) != nullptr);
    CHECK(all_of(world, "gun").empty());
    CHECK(all_of(world, "shell").size() == 32);
}

TEST_CASE("rotate_to_mouse makes stock missiles watch the pointer") {
    World world =
        new_game(content_of("prefab.missile.rotate_to_mouse = {}")->rules, {Name{"sandbox"}});
    const Entity missile = spawn(world, Name{"missile_fast"}, {100, 100});
    step(world, Input::aiming_at({1200, 100}));
    CHECK(world.entities.get<Transform>(missile).rotation == doctest::Approx(90).epsilon(0.01));
}
