#include "replay/describe_runaway.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/statuses.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/loading.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

/// The plain game with `toml`, and a `post` that stands still and has 10 health.
World with_post(std::string_view toml) {
    return plain_world(
        fmt::format("prefab.post = {{ hitbox.radius = 10, health.max = 10 }}\n{}", toml));
}

Mode& mode_of(World& world) {
    return world.entities.get<Mode>(world.director);
}

/// Defines the statuses s1 to s33.
std::string many_statuses() {
    std::string toml;
    for (int number = 1; number <= 33; ++number) {
        toml += fmt::format("status.s{} = {{}}\n", number);
    }
    return toml;
}

void give_statuses(World& world, Entity entity, int count) {
    for (int number = 1; number <= count; ++number) {
        give_status(world, entity, Name{fmt::format("s{}", number)}, {});
    }
}

} // namespace

TEST_CASE("near.prefab finds that prefab alone, on either side and without a hitbox") {
    World world = with_post(R"(
        prefab.ghost.health.max = 10
        prefab.friend = { extends = "post", hitbox.side = "player" }
        [prefab.caster.on]
        a = { when = "spawned", near = { radius = 100, prefab = "ghost", most = 1 }, damage = 1 }
        b = { when = "spawned", near = { radius = 100 }, damage = 2 }
        c = { when = "spawned", near = { radius = 100, prefab = "friend" }, damage = 4 })");
    const std::array placed{place(world, "post", {110, 100}), place(world, "ghost", {130, 100}),
                            place(world, "ghost", {140, 100}), place(world, "friend", {150, 100}),
                            place(world, "friend", {201, 100})};
    place(world, "caster", {100, 100});
    run(world, 2);
    std::array<int, 5> healths{};
    std::ranges::transform(placed, healths.begin(),
                           [&](Entity entity) { return health_of(world, entity); });
    CHECK(healths == std::array{8, 9, 10, 6, 10});
}

TEST_CASE("touched comes once for each meeting, and not for an entity's own children") {
    World world = with_post(R"(
        [prefab.brush]
        hitbox.radius = 10
        children.own.prefab = "post"
        on.rub = { when = "touched", whom = "other", damage = 1 })");
    const Entity post = place(world, "post", {100, 100});
    const Entity brush = place(world, "brush", {121, 100});
    for (const auto& [x, health] : {std::pair{121.0F, 10}, {119, 9}, {105, 9}, {200, 9}, {90, 8}}) {
        world.entities.get<Transform>(brush).position.x = x;
        run(world, 5);
        CHECK(health_of(world, post) == health);
    }
    CHECK(health_of(world, all_of(world, "post").at(1)) == 10);
}

TEST_CASE("a fast mover is touched on its way past, and touches without a hitbox") {
    World world = with_post(R"(
        prefab.comet = { gravity.speed = 12000, on.rub = { when = "touched", other_prefab = "post", whom = "other", damage = 1 } }
        prefab.stone = { gravity.speed = 12000, hitbox.radius = 1 }
        prefab.net = { hitbox.radius = 5, on.catch = { when = "touched", whom = "other", remove = true } })");
    const Entity post = place(world, "post", {100, 100});
    place(world, "comet", {100, 0});
    place(world, "net", {300, 100});
    const Entity caught = place(world, "stone", {300, 0});
    const Entity missed = place(world, "stone", {307, 0});
    run(world, 2);
    CHECK(health_of(world, post) == 9);
    CHECK_FALSE(world.entities.alive(caught));
    CHECK(world.entities.alive(missed));
}

TEST_CASE("the other party to deflected is the attacker, except in an old replay") {
    for (const bool is_new : {true, false}) {
        World world = with_post(R"(
            prefab.zapper = { health.max = 10, arc = { jumps = 1, range = 100 } }
            [prefab.knight]
            extends = "post"
            guard.arc = 360
            on.riposte = { when = "deflected", other_prefab = "zapper", whom = "other", damage = 3 })");
        mode_of(world).reports_every_strike = is_new;
        place(world, "knight", {100, 100});
        const Entity zapper = place(world, "zapper", {150, 100});
        run(world, 3);
        CHECK(health_of(world, zapper) == (is_new ? 7 : 10));
    }
}

TEST_CASE("a weapon hits what takes no damage, except in an old replay") {
    for (const std::string health : {"false", "{ max = 0 }", "{ takes = 0 }"}) {
        for (const bool is_new : {true, false}) {
            World world = with_post(R"(
                prefab.burst.on.pay = { when = "hit", other_prefab = "wall", scrap = 1 }
                prefab.burst.on.kill = { when = "killed", scrap = 10 }
                [prefab.wall]
                extends = "post"
                on.hurt = { when = "damaged", scrap = 100 }
                health = )" + health);
            mode_of(world).reports_every_strike = is_new;
            place(world, "wall", {100, 100});
            place(world, "burst", {100, 100});
            run(world, 20);
            CHECK(world.statistics.scrap == (is_new ? 1 : 0));
        }
    }
}

TEST_CASE("an entity holds 32 statuses, and one more stops the game by name") {
    World world = with_post(many_statuses());
    const Entity post = place(world, "post", {100, 100});
    give_statuses(world, post, 32);
    run(world, 1);
    CHECK(has_status(world, post, Name{"s32"}));
    CHECK_FALSE(world.runaway);
    give_statuses(world, post, 33);
    CHECK(contains(describe_runaway(world), "the prefab \"post\" has no room for statuses.s33"));
}

TEST_CASE("in an old replay a ninth status is dropped, and the game goes on") {
    World world = with_post(many_statuses());
    mode_of(world).stops_when_full = false;
    const Entity post = place(world, "post", {100, 100});
    give_statuses(world, post, 33);
    CHECK(world.entities.get<Statuses>(post).entries.size() == 8);
    CHECK_FALSE(world.runaway);
}

TEST_CASE("a 65th reaction stops the game, whether the entity is there already or comes later") {
    std::string toml = "upgrade.more.set.prefab.full.on.extra = { every = 1, scrap = 1 }\n";
    for (int number = 0; number < 64; ++number) {
        toml += fmt::format("prefab.full.on.r{} = {{ every = 1, scrap = 1 }}\n", number);
    }
    const World fresh = with_post(toml);
    World early = fresh;
    place(early, "full", {100, 100});
    take_card(early, Name{"more"});
    CHECK(contains(describe_runaway(early), "the prefab \"full\" has no room for on.extra"));
    World late = fresh;
    take_card(late, Name{"more"});
    CHECK_FALSE(late.runaway);
    place(late, "full", {100, 100});
    CHECK(late.runaway == Name{"full"});
}

TEST_CASE("a threat with a flight flies to its target, except in an old replay") {
    for (const bool is_new : {true, false}) {
        World world =
            with_post("prefab.eel = { extends = 'rocket', gravity = false, flight.speed = 200 }");
        mode_of(world).aims_flights = is_new;
        const Entity town = all_of(world, "town").at(0);
        aim_at(world, place(world, "eel", {500, 200}), world.position_of(town));
        run(world, 130);
        CHECK(health_of(world, town) == (is_new ? 50 : 100));
    }
}
