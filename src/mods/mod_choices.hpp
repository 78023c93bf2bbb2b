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

    /// The settings list file names, and identities. Those of files that are gone still count. A
    /// mod that they do not put in order stands where the first of its `files` does in the
    /// alphabet.
    ModChoices(const std::vector<File>& files, const storage::Settings& settings);

    /// In the player's order, then by the alphabet. Copies of one mod stand together.
    std::vector<std::string> files() const;
    bool is_on(const std::string& file) const;

    void switch_mod(const std::string& file, bool on);
    /// Whether there is another mod that many places later.
    bool can_move(const std::string& file, int places) const;
    void move(const std::string& file, int places);
    /// Switches a mod on, and puts it last, where it wins over the others.
    void put_last(const std::string& file);
    /// Takes over the switches and the order of the mods that `before` has too.
    void follow(const ModChoices& before);

    void store(storage::Settings& settings) const;

private:
    struct Choice {
        std::string identity;
        std::vector<std::string> files;
        bool is_on = true;
    };

    /// Each gives the number of mods if there is no such one.
    std::size_t place_of_file(const std::string& file) const;
    std::size_t place_of_identity(const std::string& identity) const;
    std::size_t place_of_stored(const std::string& entry) const;

    std::vector<Choice> mods_;
    std::set<std::string> absent_and_off_;
    bool is_reordered_ = false;
};

} // namespace flakfall::mods
