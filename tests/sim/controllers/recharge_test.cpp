#include "sim/components/abilities.hpp"
#include "sim/components/controllers.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a recharging ruin is back at full health after its rest") {
    World world;
    const Entity shield = world.entities.create(Health{5, 5, true}, Damage{5},
                                                Abilities{{{.name = Name{"recharge"}, .rest = 1}}},
                                                Controllers{{{Name{"recharge"}}}});
    run(world, 60);
    CHECK(health_of(world, shield) == 0);
    run(world, 1);
    CHECK(health_of(world, shield) == 5);
}
