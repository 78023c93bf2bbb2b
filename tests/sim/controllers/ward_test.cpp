#include "sim/actions/damage.hpp"
#include "sim/components/children.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/weak_point.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a ward's guard falls with the last of its weak points") {
    World world =
        world_with({blueprint("boss", Guard{}, Controllers{{{Name{"ward"}}}},
                              Children{{{Name{"a"}, Name{"pod"}}, {Name{"b"}, Name{"pod"}}}}),
                    blueprint("pod", WeakPoint{}, Health{.max = 1, .remains = true})});
    const Entity boss = place(world, "boss", {});
    const std::vector<Entity> pods = all_of(world, "pod");
    deal_damage(world, pods.at(0), 1, {});
    run(world, 2);
    CHECK(world.entities.get<Guard>(boss).raised);
    deal_damage(world, pods.at(1), 1, {});
    run(world, 2);
    CHECK_FALSE(world.entities.get<Guard>(boss).raised);
}
