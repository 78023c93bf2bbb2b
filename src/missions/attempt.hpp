#pragma once

#include "replay/replay.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace flakfall::missions {

/// One try at a mission: the player's input for each tick. After the last, the player does nothing
/// new.
using Attempt = std::vector<PlayerInput>;

constexpr int longest_attempt_minutes = 10;
constexpr std::int64_t longest_attempt =
    std::int64_t{longest_attempt_minutes} * 60 * ticks_per_second;

/// The first player's input in a replay, whose field has this size.
Attempt attempt_in(const Replay& replay, Vec2 field);

/// A mission under some rules, ready to be played.
struct PlayableMission {
    std::shared_ptr<const Rules> rules;
    Name name;
    Name difficulty;

    const Mission& mission() const { return *find_named(rules->missions, name); }
    Setup setup() const;
};

/// The input of the world's next tick in an attempt.
Input next_input(const World& world, const Attempt& attempt);

struct AttemptResult {
    int medal = 0;
    MissionFigures figures{};

    /// A higher medal is better. Without a medal, so are more kills; with one, fewer shots. Then
    /// the score decides.
    bool beats(const AttemptResult& other) const;
};

AttemptResult result_of(const World& world);

/// Plays an attempt to the mission's end, and calls `after_step` in each tick. Gives up, with no
/// medal, on a mission that takes too long or too much work.
World play_through(const PlayableMission& mission, const Attempt& attempt,
                   const std::function<void(const World&)>& after_step = {});

Replay record(const PlayableMission& mission, const Attempt& attempt);

} // namespace flakfall::missions
