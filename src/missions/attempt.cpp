#include "missions/attempt.hpp"

#include "play/game_choice.hpp"
#include "replay/input_coding.hpp"
#include "replay/recorder.hpp"
#include "sim/actions/limits.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/medals.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <string_view>
#include <tuple>

namespace flakfall::missions {
namespace {

constexpr std::int64_t most_effort = 40'000'000; // About a second's work.

} // namespace

Attempt attempt_in(const Replay& replay, Vec2 field) {
    Attempt attempt;
    std::string_view bytes = replay.inputs;
    Input input = Input::aiming_at(field / 2);
    while (std::ssize(attempt) < std::min(replay.notes.ticks, longest_attempt)) {
        input = take_input(bytes, input);
        attempt.push_back(input.players[0]);
    }
    return attempt;
}

Setup PlayableMission::setup() const {
    return play::setup_for({.mission = name}, *rules, difficulty, 0);
}

Input next_input(const World& world, const Attempt& attempt) {
    Input input = world.input;
    input.players[0] = world.tick < std::ssize(attempt)
                           ? attempt[static_cast<std::size_t>(world.tick)]
                           : input.players[0].continued();
    return input;
}

bool AttemptResult::beats(const AttemptResult& other) const {
    const auto standing = [](const AttemptResult& result) {
        return std::tuple{result.medal,
                          result.medal > 0 ? -result.figures.shots : result.figures.kills,
                          result.figures.score};
    };
    return standing(*this) > standing(other);
}

AttemptResult result_of(const World& world) {
    return {medal_of(world), achieved(world)};
}

World play_through(const PlayableMission& mission, const Attempt& attempt,
                   const std::function<void(const World&)>& after_step) {
    World world = new_game(mission.rules, mission.setup());
    for (std::int64_t effort = 0; world.outcome == Outcome::playing && !world.runaway &&
                                  world.tick < longest_attempt && effort < most_effort;
         effort += effort_of_tick(world)) {
        step(world, next_input(world, attempt));
        if (after_step) {
            after_step(world);
        }
    }
    return world;
}

Replay record(const PlayableMission& mission, const Attempt& attempt) {
    Recorder recorder{new_game(mission.rules, mission.setup())};
    play_through(mission, attempt, [&](const World& world) { recorder.record(world, {}); });
    return recorder.replay();
}

} // namespace flakfall::missions
