#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/warhead.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

void shoot_down(World& world, const std::string& power_up) {
    deal_damage(world, spawn(world, Name{"carrier_" + power_up}, {640, 300}), 1, {.chain = 1});
    run(world, 1);
    REQUIRE(count_events(world, EventKind::power_up_began) == 1);
}

} // namespace

TEST_CASE("a carrier watches the pointer, and gives nothing if it gets away") {
    World world = sandbox();
    const Entity carrier = spawn(world, Name{"carrier_shield"}, {100, 300});
    step(world, Input::aiming_at({1200, 300}));
    CHECK(world.entities.get<Transform>(carrier).rotation == 90);
    run(world, 1200);
    CHECK_FALSE(world.entities.alive(carrier));
    CHECK(world.statistics.power_ups == 0);
}

TEST_CASE("repair heals what stands, and leaves ruins") {
    World world = sandbox("power_up.repair.health = 25\nprefab.city.health.max = 100");
    deal_damage(world, all_of(world, "city").at(0), 60, {});
    deal_damage(world, all_of(world, "city").at(1), 100, {});
    shoot_down(world, "repair");
    run(world, 1);
    CHECK(health_lost(world) == 135);
}

TEST_CASE("rapid fire is quicker and free, even from empty turrets") {
    World world = sandbox();
    world.entities.each<Turret>([](Turret& turret) { turret.ammo_left = 0; });
    shoot_down(world, "rapid_fire");
    Input input = Input::aiming_at({107, 560});
    input.players[0].fire_turret(1);
    repeat(60, [&] { step(world, input); });
    CHECK(world.statistics.shots >= 8);
    CHECK(ammo_left(world) == 0);
}

TEST_CASE("big blasts last for their time, which a second carrier starts afresh") {
    World world =
        sandbox("power_up.big_blasts = {seconds = 2, percent.prefab.blast.blast.radius = 200}");
    const auto radius = [&] {
        return world.entities.get<Blast>(spawn(world, Name{"blast"}, {})).radius;
    };
    const float usual = radius();
    shoot_down(world, "big_blasts");
    run(world, 100);
    shoot_down(world, "big_blasts");
    CHECK(radius() == 2 * usual);
    CHECK(run_until(world, EventKind::power_up_ended) == 120);
    CHECK(radius() == usual);
}

TEST_CASE("slow time slows what is already falling") {
    World world = sandbox("power_up.slow_time.percent.prefab.missile.gravity.speed = "
                          "50\nprefab.seeker.gravity.speed = 60");
    const Entity seeker = spawn(world, Name{"seeker"}, {100, 0});
    shoot_down(world, "slow_time");
    run(world, 60);
    CHECK(world.position_of(seeker).y == doctest::Approx(31));
}

TEST_CASE("the shield stops warheads while it lasts") {
    World world = sandbox();
    const auto bombard = [&] {
        for (const char* prefab : {"city", "turret_round"}) {
            spawn(world, Name{"missile"},
                  world.position_of(all_of(world, prefab).at(0)) - Vec2{0, 60});
        }
        run(world, 60);
        return health_lost(world);
    };
    shoot_down(world, "shield");
    CHECK(bombard() == 0);
    run_until(world, EventKind::power_up_ended);
    CHECK(bombard() == 2 * world.prefab_part<Warhead>(Name{"missile"})->damage);
}

TEST_CASE("clear the sky reaches every corner, and harms nothing of the player's") {
    World world = sandbox();
    for (const Vec2 corner : {Vec2{0, 0}, {1280, 0}, {0, 560}, {1280, 560}}) {
        spawn(world, Name{"missile_slow"}, corner);
    }
    shoot_down(world, "clear_the_sky");
    run(world, 100);
    CHECK(world.statistics.kills == 4);
    CHECK(health_lost(world) == 0);
}
