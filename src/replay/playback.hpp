#pragma once

#include "replay/bytes.hpp"
#include "replay/read_rules.hpp"
#include "replay/replay.hpp"
#include "sim/commands.hpp"
#include "text/message.hpp"

#include <optional>
#include <variant>

namespace flakfall {

/// Plays a replay, and checks it against its hashes. Copying a `Playback` takes a snapshot.
class Playback {
public:
    /// A recorded command. A reload is kept as a patch, so that only the rules in force take
    /// memory.
    using Order = std::variant<Command, RulesPatch>;

    /// Reads and checks the replay's rules and commands, and throws a `ReplayError` if any is bad.
    /// The game takes its looks from `local`, if given.
    explicit Playback(Replay replay, const Rules* local = nullptr);

    bool at_end() const { return world_.tick >= replay().notes.ticks || differs_at_.has_value(); }
    /// Plays one tick.
    void advance();
    void run_to_end();

    /// About how much of the work of playing the whole replay is done, from 0 to 1.
    float progress() const;

    const World& world() const { return world_; }
    const Replay& replay() const { return prepared_->replay; }
    const std::vector<Order>& orders() const { return prepared_->orders; }
    /// The first second, from 1, whose hash differs from the recording. Playback stops there.
    std::optional<std::int64_t> differs_at() const { return differs_at_; }

    /// What the command line says about `differs_at`, worded to follow the file's name.
    std::string describe_difference() const;
    /// What a player is told about `differs_at` when watching a replay.
    text::Message replay_difference() const;
    /// What a player is told about `differs_at` when continuing a suspended run.
    text::Message run_difference() const;
    /// The replay up to the tick that has been reached.
    Replay so_far() const;

private:
    std::string time_of_difference() const;
    struct Prepared {
        Replay replay;
        std::vector<Order> orders; ///< One for each of the replay's commands.
    };

    std::vector<Command> take_due_commands();

    std::shared_ptr<const Prepared> prepared_;
    World world_;
    std::size_t input_bytes_ = 0;
    std::size_t commands_done_ = 0;
    std::optional<std::int64_t> differs_at_;
};

} // namespace flakfall
