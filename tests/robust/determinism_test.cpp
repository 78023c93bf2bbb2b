#include "bot/bot.hpp"
#include "play/match.hpp"
#include "replay/playback.hpp"
#include "sim/state_hash.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

std::uint64_t play_with_bot(World world, const Content& content, int ticks) {
    Bot bot{*find_named(content.bots, Name{"regular"}), world};
    repeat(ticks, [&] { step(world, Input{{bot.play(world)}}); });
    CHECK(world.statistics.kills > 20);
    return state_hash(world);
}

} // namespace

TEST_CASE("a game depends on its seed, and not on the order of queries") {
    const auto content = load().content;
    constexpr int ticks = 10 * 60 * ticks_per_second;
    World world = new_game(content->rules, {Name{"siege"}, 5});
    const std::uint64_t forward = play_with_bot(world, *content, ticks);
    world.entities.reverse_queries(true);
    CHECK(play_with_bot(world, *content, ticks) == forward);
    CHECK(play_with_bot(new_game(content->rules, {Name{"siege"}, 6}), *content, ticks) != forward);
}

TEST_CASE("a copy of a world goes on just as the original does") {
    World world = new_game(load().content->rules, {Name{"siege"}});
    run(world, 700);
    World copy = world;
    run(world, 700);
    CHECK(state_hash(copy) != state_hash(world));
    run(copy, 700);
    CHECK(state_hash(copy) == state_hash(world));
}

TEST_CASE("a game with every part depends on neither the order of queries nor looks, and replays") {
    const auto content = load({every_part}).content;
    constexpr int ticks = 5 * 60 * ticks_per_second;
    const Setup setup{.mode = Name{"siege"}, .wave = 3};
    World world = new_game(content->rules, setup);
    world.entities.reverse_queries(true);
    play::Match match{content, setup, find_named(content->bots, Name{"regular"})};
    repeat(ticks, [&] { match.tick(); });
    CHECK(play_with_bot(world, *content, ticks) == state_hash(match.world()));
    CHECK(match.world().statistics.scrap > 0);
    for (const Rules* looks : {content->rules.get(), static_cast<const Rules*>(nullptr)}) {
        Playback playback{match.replay(), looks};
        playback.run_to_end();
        CHECK_FALSE(playback.differs_at());
    }
}
