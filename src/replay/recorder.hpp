#pragma once

#include "replay/replay.hpp"
#include "sim/commands.hpp"

#include <span>

namespace flakfall {

/// Writes a game down as it is played.
class Recorder {
public:
    /// For a world at tick 0.
    explicit Recorder(const World& world);
    /// Goes on from a replay that ends where `world` is.
    Recorder(Replay so_far, const World& world);

    /// Call it after every step, with the commands that the step had.
    void record(const World& world, std::span<const Command> commands);

    /// The game up to now or, once it is over, up to its last tick. With `from`, only what came
    /// after that.
    Replay replay(const ReplayEnd& from = {}) const;
    /// What the world does not know is for the caller to fill in.
    GameNotes& notes() { return replay_.notes; }
    const GameNotes& notes() const { return replay_.notes; }

private:
    void note(const World& world, const Command& command);
    void mark_end(const World& world);

    Replay replay_;
    Input last_input_;
    std::string rules_in_force_;  ///< As `write_rules` gives them.
    std::size_t input_bytes_ = 0; ///< Up to `notes.ticks`. More matter only if a victor goes on.
    bool over_ = false;
};

} // namespace flakfall
