#include "play/match.hpp"
#include "sim/components/flight.hpp"
#include "sim/state_hash.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("the game is the same at 30, 60, 144 and irregular frames a second") {
    const auto content = load().content;
    constexpr int ticks = 60 * ticks_per_second;
    const auto hash_with = [&](const std::function<double()>& frame_seconds) {
        play::Match match{content, {Name{"siege"}, 3}, find_named(content->bots, Name{"regular"})};
        while (match.world().tick < ticks - 30) {
            match.advance(frame_seconds());
        }
        while (match.world().tick < ticks) {
            match.tick();
        }
        CHECK(match.world().score > 0);
        return state_hash(match.world());
    };
    Random random{1};
    const std::uint64_t expected = hash_with([] { return 1.0 / 60; });
    CHECK(hash_with([] { return 1.0 / 30; }) == expected);
    CHECK(hash_with([] { return 1.0 / 144; }) == expected);
    CHECK(hash_with([&] { return random.between(0, 0.3F); }) == expected);
}

TEST_CASE("ten seconds are 600 ticks at any frame rate") {
    const auto content = content_of();
    for (const int rate : {30, 60, 144}) {
        play::Match match{content, {Name{"plain"}}, nullptr};
        repeat(10 * rate, [&] { match.advance(1.0 / rate); });
        CHECK(std::abs(match.world().tick - 600) <= 1);
    }
}

TEST_CASE("clicks between two ticks are all kept, each with its own position") {
    play::Match match{content_of(), {Name{"plain"}}, nullptr};
    for (const Vec2 aim : {Vec2{100, 100}, Vec2{900, 200}}) {
        match.input().aim_at(aim);
        match.input().fire_best();
    }
    match.input().aim_at({500, 500});
    repeat(3, [&] { match.tick(); });
    const std::vector<Entity> shells = all_of(match.world(), "shell");
    REQUIRE(shells.size() == 2);
    CHECK(match.world().entities.get<Flight>(shells[0]).target == Vec2{100, 100});
    CHECK(match.world().entities.get<Flight>(shells[1]).target == Vec2{900, 200});
    CHECK(match.world().input.players[0].aim() == Vec2{500, 500});
}

TEST_CASE("a shot ends the moment for which an effect holds the game still") {
    play::Match match{content_of("effect.muzzle.freeze = 1"), {Name{"siege"}}, nullptr};
    const auto ticks_in_a_tenth = [&] {
        const int before = match.world().tick;
        match.advance(0.1);
        return match.world().tick - before;
    };
    match.input().aim_at({100, 100});
    match.input().fire_best();
    CHECK(ticks_in_a_tenth() > 0);
    CHECK(ticks_in_a_tenth() == 0);
    match.input().fire_best();
    CHECK(ticks_in_a_tenth() > 0);
}
