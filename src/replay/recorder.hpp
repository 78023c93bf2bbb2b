#pragma once

#include "replay/replay.hpp"
#include "sim/commands.hpp"

#include <span>

namespace flakfall {

/// Records a game as it is played.
class Recorder {
public:
    /// Starts a recording. `world` must be at tick 0.
    explicit Recorder(const World& world);
    /// Continues a recording. `so_far` must end at the tick that `world` is at.
    Recorder(Replay so_far, const World& world);

    /// Records one tick. Call after every step, with that step's commands.
    void record(const World& world, std::span<const Command> commands);

    /// The recording up to now or, once the game is over, up to its last tick. With `from`, only
    /// the part after that point.
    Replay replay(const ReplayEnd& from = {}) const;
    /// The replay's notes. The caller fills in those that the world lacks, such as `id`.
    GameNotes& notes() { return replay_.notes; }
    const GameNotes& notes() const { return replay_.notes; }

private:
    void note(const World& world, const Command& command);
    void mark_end(const World& world);

    Replay replay_;
    Input last_input_;
    std::string rules_in_force_; ///< The current rules, as text from `write_rules`.
    /// The bytes of input up to `notes.ticks`. Later input matters only if a won game is played on.
    std::size_t input_bytes_ = 0;
    bool over_ = false;
};

} // namespace flakfall
