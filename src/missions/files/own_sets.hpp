#pragma once

#include "missions/files/mission_file.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace flakfall::missions {

// The player's own missions: those in the loose TOML files of the mods folder. The functions that
// change a file throw a `text::Error` if they cannot.

struct OwnMission {
    std::string key;
    std::string title;
    double rank = 0;
};

/// The missions of one set in one file.
struct OwnSet {
    std::filesystem::path file;
    std::string key;
    std::string title{};
    bool is_defined_here =
        false; ///< If not, the file adds missions to a set of the game's or of another mod's.
    bool in_order = false;
    std::vector<OwnMission> missions{};
};

/// The sets in `files`, leaving out whatever is not readable TOML.
std::vector<OwnSet> own_sets_in(const std::vector<std::filesystem::path>& files);

/// A key that no other player's mission or set is likely to have, such as `mission_3fa91c`.
std::string fresh_key(std::string_view stem);

/// Starts a mod in `folder` that holds an empty set.
OwnSet start_set(const std::filesystem::path& folder, const std::string& title);

/// Gives one key of a set's or a mission's table a value.
void set_key(const std::filesystem::path& file, const Words& table, const std::string& key,
             Node value);

/// Adds the one mission among `definitions` to the end of a set, if the game then still loads.
void add_mission(const Content& game, const OwnSet& set, Node definitions);

/// Removes a mission, and the place that was made for it.
void remove_mission(const std::filesystem::path& file, const std::string& key);

/// Removes a set that has no missions, and its file if that holds nothing else.
void remove_set(const OwnSet& set);

/// Moves a mission to the end of another set, with the definitions that it names.
void move_mission(const Content& game, const OwnSet& from, const std::string& key,
                  const OwnSet& to);

/// Gives the set's missions their ranks in the order of `set.missions`.
void store_order(const OwnSet& set);

} // namespace flakfall::missions
