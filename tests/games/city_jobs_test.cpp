#include "sim/actions/damage.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/defeat.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/jobs.hpp"
#include "support/between_waves.hpp"

using namespace flakfall;

namespace {

struct TwoWorkingCities {
    World world = new_game(content_of(R"([mode.plain]
        turrets = 3
        waves = { opening = 1, endless.seconds = 0 }
        upgrades = {}
        jobs = { cards = ["left", "right"], last_stand = "rally" }
        [upgrade]
        left = { weight = 0, price = 10, price_step = 5, percent.prefab.burst.blast.radius = [200, 300, 400] }
        right = { weight = 0, price = 10, percent.prefab.shell.flight.speed = [200, 300] }
        rally = { weight = 0, percent.prefab.base.turret.ammo = [200, 300] }
        )")
                               ->rules,
                           {Name{"plain"}});

    void ruin(std::size_t city) {
        deal_damage(world, city_jobs(world)[city].city, 999, {});
        run(world, 1);
    }

    float radius() const { return world.prefab_part<Blast>(Name{"burst"})->radius; }
    float speed() const { return world.prefab_part<Flight>(Name{"shell"})->speed; }
    int ammo() const { return world.prefab_part<Turret>(Name{"base"})->ammo; }
};

} // namespace

TEST_CASE_FIXTURE(TwoWorkingCities,
                  "a job is in force while its city stands, and a ruin brings the last stand") {
    CHECK(std::tuple{radius(), speed(), ammo()} == std::tuple{80, 1200, 5});
    ruin(1);
    CHECK(std::tuple{radius(), speed(), ammo()} == std::tuple{80, 600, 10});
}

TEST_CASE_FIXTURE(TwoWorkingCities, "scrap improves a city up to its last level") {
    await_choice(world);
    world.statistics.scrap = 100;
    repeat(4, [&] { send_pick(world, Pick::improve(1)); });
    CHECK(radius() == 160);
    CHECK(speed() == 1200);
    CHECK(world.statistics.scrap == 100 - 10 - 15);
}

TEST_CASE_FIXTURE(TwoWorkingCities,
                  "the ruin that the player names is the one rebuilt, and its job comes back") {
    world.entities.remove<Defeat>(world.director);
    ruin(0);
    ruin(1);
    await_choice(world);
    world.statistics.scrap = world.play_state().improvements[1].price;
    send_pick(world, Pick::improve(2));
    run(world, 1);
    CHECK(world.statistics.scrap == 0);
    CHECK(std::tuple{radius(), speed(), ammo()} == std::tuple{40, 1200, 10});
}
