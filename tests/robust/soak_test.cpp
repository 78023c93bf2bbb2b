#include "app/play/match.hpp"
#include "sim/siege/medals.hpp"
#include "support/drawing.hpp"
#include "support/heap.hpp"
#include "support/loading.hpp"

#include <cstdlib>
using namespace flakfall;

namespace {

constexpr int ticks_a_minute = 60 * ticks_per_second;

void flail(Match& match, Random& random) {
    for (int player = 0; player < match.world().sides(); ++player) {
        InputQueue& input = match.input(player);
        const Vec2 field = match.world().mode().field;
        input.aim_at({random.between(-50, field.x + 50), random.between(-50, field.y + 50)});
        switch (random.below(30)) {
        case 0: input.fire_best(); break;
        case 1: input.fire_turret(1 + static_cast<int>(random.below(9))); break;
        case 2: input.pick(static_cast<std::uint8_t>(random.below(5))); break;
        default: break;
        }
    }
}

/// Plays for at most that long, going on after a victory, and gives the ticks played.
std::int64_t soak_in(const std::shared_ptr<const Content>& content, const Setup& setup,
                     const BotSkill* bot, int most_ticks) {
    Match match{content, setup, bot};
    const World& world = match.world();
    Random random{setup.seed};
    EvenLetters letters;
    const bool has_waves = world.wave > 0;
    std::int64_t wave_began = 0;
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
        wave_began = count_events(world, EventKind::wave_began) > 0 ? world.tick : wave_began;
        if (world.tick % ticks_per_second == 0) {
            Frame frame;
            match.draw(
                {.players = recorded_aims(world, overlay_size), .hud = HudNotes{}, .banners = true},
                letters, frame);
            REQUIRE(all_is_finite(world));
            REQUIRE_FALSE(world.runaway);
            REQUIRE_MESSAGE((!has_waves || world.tick - wave_began < 10 * ticks_a_minute),
                            "a wave has stalled");
        }
        early_allocations =
            world.tick == 2 * ticks_a_minute ? allocations_alive() : early_allocations;
    }
    if (!has_waves && early_allocations > 0) {
        CHECK(allocations_alive() < early_allocations + 100);
    }
    Playback playback{match.replay(), content->rules.get()};
    playback.run_to_end();
    CHECK_FALSE(playback.differs_at());
    return world.tick;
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
    for (std::size_t game = 0; ticks < minutes * ticks_a_minute; ++game) {
        const std::size_t player = random.below(content->bots.size() + 1);
        Setup setup{rules.modes[game % rules.modes.size()].name, random.bits(),
                    rules.difficulties[random.below(rules.difficulties.size())].name, 1,
                    1 + static_cast<int>(random.below(2))};
        if (setup.mode == Name{"mission"}) {
            setup.mission = rules.missions[random.below(rules.missions.size())].name;
        }
        CAPTURE(game);
        ticks += soak_in(content, setup,
                         player < content->bots.size() ? &content->bots[player] : nullptr,
                         static_cast<int>(std::min<std::int64_t>(
                             minutes * ticks_a_minute / 8, std::int64_t{40} * ticks_a_minute)));
        after_first_game = game == 0 ? allocations_alive() : after_first_game;
        CHECK(allocations_alive() < after_first_game + 50);
    }
}
