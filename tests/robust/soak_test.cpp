#include "play/match.hpp"
#include "sim/siege/medals.hpp"
#include "support/drawing.hpp"
#include "support/heap.hpp"
#include "support/loading.hpp"

#include <cstdlib>
using namespace flakfall;

namespace {

constexpr int ticks_a_minute = 60 * ticks_per_second;

// Both must lie well within the 90 seconds that a game of the short soak lasts.
constexpr int longest_lull = 45 * ticks_per_second;
constexpr int warmed_up = 30 * ticks_per_second;

void flail(play::Match& match, Random& random) {
    for (int player = 0; player < match.world().sides(); ++player) {
        play::InputQueue& input = match.input(player);
        const Vec2 field = match.world().mode().field;
        input.aim_at({random.between(-50, field.x + 50), random.between(-50, field.y + 50)});
        switch (random.below(30)) {
        case 0: input.fire_best(); break;
        case 1: input.fire_turret(1 + static_cast<int>(random.below(9))); break;
        case 2: {
            const int card = static_cast<int>(random.below(5));
            input.pick(card > 0 ? Pick::take(card) : Pick{});
            break;
        }
        default: break;
        }
    }
}

struct Soaked {
    std::int64_t ticks = 0;
    std::string fault{}; ///< The first, at which the game was stopped.
    bool watched_growth = false;
};

/// Whether anything came, went or was counted. What the player does is not progress.
bool made_progress(const World& world) {
    return !world.offers().empty() || std::ranges::any_of(world.events, [](const Event& event) {
        return event.kind == EventKind::landed || event.kind == EventKind::damaged ||
               event.kind == EventKind::wave_began || event.kind == EventKind::wave_cleared;
    });
}

/// Plays for at most that long, going on after a victory.
Soaked soak_in(const std::shared_ptr<const Content>& content, const Setup& setup,
               const BotSkill* bot, int most_ticks) {
    play::Match match{content, setup, bot};
    const World& world = match.world();
    Random random{setup.seed};
    EvenLetters letters;
    const bool has_waves = world.wave > 0;
    std::int64_t last_progress = 0;
    std::size_t early_allocations = 0;
    while (world.tick < most_ticks && world.outcome != Outcome::lost && medal_of(world) == 0) {
        if (bot == nullptr) {
            flail(match, random);
        }
        if (world.outcome == Outcome::won) {
            match.go_on();
        }
        match.tick();
        match.take_cues();
        last_progress = made_progress(world) ? world.tick : last_progress;
        if (has_waves && world.tick - last_progress > longest_lull) {
            return {world.tick, "a wave has stalled"};
        }
        if (world.tick % ticks_per_second == 0) {
            Frame frame;
            match.draw({.players = view::recorded_aims(world, overlay_size),
                        .hud = view::HudNotes{},
                        .banners = true},
                       letters, frame);
            REQUIRE(all_is_finite(world));
            REQUIRE_FALSE(world.runaway);
        }
        early_allocations = world.tick == warmed_up ? allocations_alive() : early_allocations;
    }
    // Waves grow harder, and so may take more memory.
    const bool watched_growth = !has_waves && world.tick >= 2 * warmed_up;
    if (watched_growth && allocations_alive() >= early_allocations + 100) {
        return {world.tick, "memory grows"};
    }
    Playback playback{match.replay(), content->rules.get()};
    playback.run_to_end();
    CHECK_FALSE(playback.differs_at());
    return {world.tick, "", watched_growth};
}

} // namespace

// For the long soak:  FLAKFALL_SOAK_MINUTES=1440 scripts/test -R robust
TEST_CASE("a soak through every mode, with bots and random input, stays sound and does not grow") {
    const char* asked = std::getenv("FLAKFALL_SOAK_MINUTES");
    const std::int64_t minutes = asked != nullptr ? std::atoi(asked) : 12;
    const auto content = load().content;
    const Rules& rules = *content->rules;
    Random random{1};
    std::int64_t ticks = 0;
    std::size_t after_first_game = 0;
    bool watched_growth = false;
    for (std::size_t game = 0; ticks < minutes * ticks_a_minute; ++game) {
        const std::size_t player = random.below(content->bots.size() + 1);
        Setup setup{rules.modes[game % rules.modes.size()].name, random.bits(),
                    rules.difficulties[random.below(rules.difficulties.size())].name, 1,
                    1 + static_cast<int>(random.below(2))};
        if (setup.mode == Name{"mission"}) {
            setup.mission = rules.missions[random.below(rules.missions.size())].name;
        }
        CAPTURE(game);
        const Soaked soaked = soak_in(
            content, setup, player < content->bots.size() ? &content->bots[player] : nullptr,
            static_cast<int>(std::min<std::int64_t>(minutes * ticks_a_minute / 8,
                                                    std::int64_t{40} * ticks_a_minute)));
        CHECK(soaked.fault == "");
        ticks += soaked.ticks;
        watched_growth = watched_growth || soaked.watched_growth;
        after_first_game = game == 0 ? allocations_alive() : after_first_game;
        CHECK(allocations_alive() < after_first_game + 50);
    }
    CHECK(watched_growth);
}

TEST_CASE("the short soak notices a wave that cannot end") {
    const auto content = content_of("[prefab.missile]\ngravity.speed = 0\nhitbox = false");
    CHECK(soak_in(content, {Name{"siege"}}, nullptr, 90 * ticks_per_second).fault ==
          "a wave has stalled");
}
