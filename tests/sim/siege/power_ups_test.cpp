#include "sim/rules/rules.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/prize.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a prize that the player shoots down begins its power-up, which lasts its time") {
    const auto rules = std::make_shared<Rules>();
    PowerUp& haste = rules->power_ups.emplace_back();
    haste.name = Name{"haste"};
    haste.seconds = 2;
    World world;
    world.rules = rules;

    world.entities.create(Prize{Name{"haste"}}, Health{1, 1}, Damage{1, {.chain = 0}});
    run(world, 1);
    CHECK(active_power_ups(world).empty());

    world.entities.create(Prize{Name{"haste"}}, Health{1, 1}, Damage{1, {.chain = 1}});
    run(world, 1);
    CHECK(active_power_ups(world).size() == 1);
    CHECK(run_until(world, EventKind::power_up_ended) == 120);
    CHECK(active_power_ups(world).empty());
}
