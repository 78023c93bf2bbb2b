#pragma once

#include "sim/world.hpp"

#include <string>

namespace flakfall {

/// A command as a replay keeps it, in words.
struct RecordedCommand {
    std::int64_t tick = 0;
    std::string kind{};       ///< spawn, reload, edit, switch or go_on.
    std::uint64_t number = 0; ///< The entity's id, or the place of the new rules.
    std::string name{};       ///< The prefab or the component.
    std::string entry{};
    std::string field{};
    std::string value{}; ///< As TOML.

    friend bool operator==(const RecordedCommand&, const RecordedCommand&) = default;
};

/// What a replay says about its game. Playing it needs only the first group.
struct GameNotes {
    std::string mode{};
    std::string difficulty{};
    std::string mission{};
    std::uint64_t seed = 1;
    int first_wave = 1;
    int players = 1;
    std::int64_t ticks = 0;
    std::uint64_t hash = 0; ///< Of the last tick.

    std::int64_t score = 0;
    int wave = 0;
    std::string id{};       ///< Stays the same when a run is resumed.
    std::int64_t began = 0; ///< In seconds since 1970.
    bool scored = false;
    std::uint64_t mods = 0; ///< The fingerprint of the mods' changes to the rules.
    bool assisted = false;

    Setup setup() const {
        return {Name{mode}, seed, Name{difficulty}, first_wave, players, Name{mission}};
    }

    friend bool operator==(const GameNotes&, const GameNotes&) = default;
};

/// A recorded game, as it is stored.
struct Replay {
    GameNotes notes{};
    std::vector<std::string> rules{}; ///< From `write_rules`. The game begins with the first.
    std::string inputs{};
    std::vector<RecordedCommand> commands{};
    std::vector<std::uint64_t> hashes{}; ///< After each whole second.

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// Drops all that comes after `notes.ticks`, which take `input_bytes`.
inline void cut_short(Replay& replay, std::size_t input_bytes) {
    replay.inputs.resize(input_bytes);
    replay.hashes.resize(static_cast<std::size_t>(replay.notes.ticks / ticks_per_second));
    std::erase_if(replay.commands, [&](const RecordedCommand& command) {
        return command.tick >= replay.notes.ticks;
    });
    std::size_t rules_used = 1;
    for (const RecordedCommand& command : replay.commands) {
        rules_used = command.kind == "reload"
                         ? std::max<std::size_t>(rules_used, command.number + 1)
                         : rules_used;
    }
    replay.rules.resize(rules_used);
}

} // namespace flakfall
