#include "sim/actions/damage.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/score.hpp"
#include "sim/components/turret.hpp"
#include "sim/state_hash.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

void reload(World& world, std::string_view toml) {
    const std::array<Command, 1> commands{ReloadCommand{content_of(toml)->rules}};
    step(world, Input::aiming_at(world.input.players[0].aim()), commands);
}

} // namespace

TEST_CASE("a reload reaches a missile in flight, and keeps its course") {
    World world = plain_world();
    const Entity rocket = spawn(world, Name{"rocket_heir"}, {0, 0});
    world.entities.get<Gravity>(rocket).slope = 1;
    run(world, 60);
    reload(world, "prefab.rocket.gravity.speed = 600");
    CHECK(near(world.position_of(rocket), {70, 70}));
}

TEST_CASE("a new maximum keeps the damage, and neither kills nor revives") {
    World world = plain_world();
    const Entity hurt = all_of(world, "base").at(0);
    const Entity ruin = all_of(world, "base").at(1);
    deal_damage(world, hurt, 30, {});
    deal_damage(world, ruin, 100, {});
    click(world, {0, 0});
    reload(world, "prefab.base = {health.max = 200, turret.ammo = 9}");
    CHECK(world.entities.get<Health>(hurt).current == 170);
    CHECK(world.entities.get<Turret>(hurt).ammo_left == 8);
    CHECK(world.entities.get<Health>(ruin).current == 0);
    reload(world, "prefab.base.health.max = 10");
    CHECK(world.entities.get<Health>(hurt).current == 1);
}

TEST_CASE("components and children come and go as the prefab's did") {
    World world = plain_world();
    const Entity base = all_of(world, "base").at(0);
    const Entity gun = all_of(world, "gun").at(0);
    reload(world,
           "prefab.base = {hitbox = false, score.points = 3, children.second.prefab = 'gun'}");
    CHECK_FALSE(world.entities.has<Hitbox>(base));
    CHECK(world.entities.get<Score>(base).points == 3);
    CHECK(all_of(world, "gun").size() == 4);
    reload(world, "");
    CHECK(world.entities.has<Hitbox>(base));
    CHECK(all_of(world, "gun").size() == 2);
    CHECK(world.entities.alive(gun));
}

TEST_CASE("the layout waits for the next game") {
    World world = plain_world();
    reload(world, "mode.plain = {turrets = 5, ground = 300}");
    CHECK(all_of(world, "base").size() == 2);
    CHECK(world.mode().ground == 600);
}

TEST_CASE("reloading the same rules changes nothing") {
    World world = new_game(content_of()->rules, {Name{"siege"}});
    run(world, 600);
    World untouched = world;
    reload(world, "");
    run(world, 599);
    run(untouched, 600);
    CHECK(state_hash(world) == state_hash(untouched));
}

TEST_CASE("an entity whose prefab is taken away carries on") {
    World world = plain_world();
    const Entity rocket = spawn(world, Name{"rocket_quick"}, {0, 0});
    reload(world, "prefab.rocket_quick = false");
    CHECK(near(world.position_of(rocket), {0, 2}));
}
