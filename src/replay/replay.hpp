#pragma once

#include "sim/world.hpp"

#include <map>
#include <string>

namespace flakfall {

/// A command as a replay stores it, with names and values as text.
struct RecordedCommand {
    std::int64_t tick = 0;
    std::string kind{};       ///< spawn, reload, edit, switch or go_on.
    std::uint64_t number = 0; ///< An entity's id or, for a reload, an index into `Replay::rules`.
    std::string name{};       ///< The prefab or the component.
    std::string entry{};
    std::string field{};
    std::string value{}; ///< The command's value, written as TOML.

    friend bool operator==(const RecordedCommand&, const RecordedCommand&) = default;
};

/// A replay's metadata. Playback needs only the members up to `hash`.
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
    std::string place{};
    std::string second_battery{};
    std::int64_t ticks = 0;
    std::uint64_t hash = 0; ///< The state hash after the last tick.

    std::int64_t score = 0;
    int wave = 0;
    std::string id{};       ///< The game's id, which stays the same when a run is resumed.
    std::int64_t began = 0; ///< When the game began, in seconds since 1970.
    bool scored = false;
    std::uint64_t mods = 0; ///< The fingerprint of the mods that change this game's rules.
    bool assisted = false;
    /// The game's sequence number in the player's folder, from 1. Independent of the clock.
    std::int64_t order = 0;
    /// The title of each mod that had a part in the game, by its name. Empty before format 3.
    std::map<std::string, std::string> mod_titles{};
    std::string player{}; ///< The name that the player had when the game ended.

    Setup setup() const {
        Setup setup{Name{mode}, seed,          Name{difficulty}, first_wave,
                    players,    Name{mission}, Name{battery},    alert};
        setup.place = Name{place};
        setup.second_battery = Name{second_battery};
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
    /// The starting rules, from `write_rules`, followed by the changes, from `rules_change`.
    std::vector<std::string> rules{};
    std::string inputs{};
    std::vector<RecordedCommand> commands{};
    std::vector<std::uint64_t> hashes{}; ///< The state hash after each whole second.

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// The point at which a replay ends. Later recording only appends to the replay's lists.
struct ReplayEnd {
    std::int64_t ticks = 0;
    std::uint64_t hash = 0;
    std::size_t input_bytes = 0;
    std::size_t rules = 0;

    friend bool operator==(const ReplayEnd&, const ReplayEnd&) = default;
};

/// The end of a whole replay, or of a part that begins at `from`.
ReplayEnd end_of(const Replay& part, const ReplayEnd& from = {});

/// The part of a replay from `from` to `notes.ticks`. `input_bytes` is the size of the input from
/// tick 0 to `notes.ticks`.
Replay part_of(const Replay& replay, const ReplayEnd& from, const GameNotes& notes,
               std::size_t input_bytes);

/// Adds a part that begins where the replay ends.
void join(Replay& replay, const Replay& part);

} // namespace flakfall
