#pragma once

#include "sim/world.hpp"

#include <string>

namespace flakfall {

/// A command as a replay keeps it, in words.
struct RecordedCommand {
    std::int64_t tick = 0;
    std::string kind{};       ///< spawn, reload, edit, switch or go_on.
    std::uint64_t number = 0; ///< The entity's id, or the place of the change among the rules.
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
    std::string battery{};
    int alert = 0;
    std::vector<std::string> locked{};
    std::int64_t ticks = 0;
    std::uint64_t hash = 0; ///< Of the last tick.

    std::int64_t score = 0;
    int wave = 0;
    std::string id{};       ///< Stays the same when a run is resumed.
    std::int64_t began = 0; ///< In seconds since 1970.
    bool scored = false;
    std::uint64_t mods = 0; ///< The fingerprint of the mods' changes to the rules.
    bool assisted = false;
    std::int64_t order = 0; ///< Among the games in the player's folder, from 1. It needs no clock.

    Setup setup() const {
        Setup setup{Name{mode}, seed,          Name{difficulty}, first_wave,
                    players,    Name{mission}, Name{battery},    alert};
        for (const std::string& card : locked) {
            setup.locked.emplace_back(card);
        }
        return setup;
    }

    friend bool operator==(const GameNotes&, const GameNotes&) = default;
};

/// A recorded game, as it is stored.
struct Replay {
    GameNotes notes{};
    /// The first is from `write_rules`, and the game begins with it. The rest are from
    /// `rules_change`.
    std::vector<std::string> rules{};
    std::string inputs{};
    std::vector<RecordedCommand> commands{};
    std::vector<std::uint64_t> hashes{}; ///< After each whole second.

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// How far a replay goes. What is recorded later only adds to its lists.
struct ReplayEnd {
    std::int64_t ticks = 0;
    std::uint64_t hash = 0;
    std::size_t input_bytes = 0;
    std::size_t rules = 0;

    friend bool operator==(const ReplayEnd&, const ReplayEnd&) = default;
};

/// Of a whole replay, or of a part that begins at `from`.
ReplayEnd end_of(const Replay& part, const ReplayEnd& from = {});

/// What lies between `from` and `notes.ticks`. All the ticks up to there take `input_bytes`.
Replay part_of(const Replay& replay, const ReplayEnd& from, const GameNotes& notes,
               std::size_t input_bytes);

/// Adds a part that begins where the replay ends.
void join(Replay& replay, const Replay& part);

} // namespace flakfall
