#pragma once

#include "storage/settings/settings.hpp"

#include <set>
#include <string>
#include <vector>

namespace flakfall::mods {

/// The player's order of the mods, and which are off. Both belong to a mod and not to its file, so
/// they hold for an update under another file name.
class ModChoices {
public:
    struct File {
        std::string name;
        std::string identity;
    };

    /// The settings list file names and identities; the name of a file that is gone still counts. A
    /// mod that the settings do not order is sorted alphabetically by its first file.
    ModChoices(const std::vector<File>& files, const storage::Settings& settings);

    /// All file names, in the player's order and then alphabetically. Copies of one mod are
    /// adjacent.
    std::vector<std::string> files() const;
    bool is_on(const std::string& file) const;

    void switch_mod(const std::string& file, bool on);
    /// Whether the mod can move `places` later in the order, or earlier if negative.
    bool can_move(const std::string& file, int places) const;
    void move(const std::string& file, int places);
    /// Switches a mod on, and puts it last, where it wins over the others.
    void put_last(const std::string& file);
    /// Copies the on/off state and the order of the mods that are also in `before`.
    void follow(const ModChoices& before);

    void store(storage::Settings& settings) const;

private:
    struct Choice {
        std::string identity;
        std::vector<std::string> files;
        bool is_on = true;
    };

    /// Each returns an index into `mods_`, or `mods_.size()` if there is no match.
    std::size_t place_of_file(const std::string& file) const;
    std::size_t place_of_identity(const std::string& identity) const;
    std::size_t place_of_stored(const std::string& entry) const;

    std::vector<Choice> mods_;
    std::set<std::string> absent_and_off_;
    bool is_reordered_ = false;
};

} // namespace flakfall::mods
