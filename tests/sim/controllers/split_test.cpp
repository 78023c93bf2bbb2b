#include "sim/components/controllers.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/payload.hpp"
#include "sim/controllers/split.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

TEST_CASE("a splitter turns into a row of its payload at its height") {
    World world =
        world_with({blueprint("splitter", Gravity{600}, Split{.heights = {95, 95}},
                              Payload{Name{"splinter"}, 2, 30}, Controllers{{{Name{"split"}}}}),
                    blueprint("splinter", Transform{})});
    const Entity splitter = place(world, "splitter", {200, 0});
    run(world, 10);
    CHECK(world.entities.alive(splitter));
    run(world, 1);
    CHECK_FALSE(world.entities.alive(splitter));
    const std::vector<Entity> splinters = all_of(world, "splinter");
    REQUIRE(splinters.size() == 2);
    CHECK(near(world.position_of(splinters[0]), {185, 100}));
    CHECK(near(world.position_of(splinters[1]), {215, 100}));
}
