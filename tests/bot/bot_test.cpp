#include "bot/bot.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("a bot shoots a missile down with one shot, within its limits") {
    World world = plain_world();
    Bot bot{{.reaction = 0.5F, .pointer_speed = 600, .clicks = 2}, world};
    spawn(world, Name{"rocket"}, {100, 50});
    Vec2 pointer = world.mode().field / 2;
    repeat(300, [&] {
        const PlayerInput input = bot.play(world);
        CHECK(distance(pointer, input.aim()) <= (world.tick < 30 ? 0 : 10.1F));
        pointer = input.aim();
        step(world, Input{{input}});
    });
    CHECK(world.statistics.kills == 1);
    CHECK(world.statistics.shots == 1);
}

TEST_CASE("a bot cannot see above the field") {
    World world = plain_world();
    CHECK_FALSE(sight(world, spawn(world, Name{"rocket"}, {100, -5})));
    CHECK(sight(world, spawn(world, Name{"rocket"}, {100, 5})));
}
