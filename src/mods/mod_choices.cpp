#include "mods/mod_choices.hpp"

#include "content/mod_identity.hpp"
#include "content/name_key.hpp"
#include "core/utf8.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace flakfall::mods {

ModChoices::ModChoices(const std::vector<File>& files, const storage::Settings& settings) {
    for (const File& file : files) {
        const std::size_t place = place_of_identity(file.identity);
        Choice& mod =
            place < mods_.size() ? mods_[place] : mods_.emplace_back(Choice{file.identity, {}});
        mod.files.push_back(file.name);
    }
    for (const std::string& entry : settings.mods_off) {
        if (const std::size_t place = place_of_stored(entry); place < mods_.size()) {
            mods_[place].is_on = false;
        } else {
            absent_and_off_.insert(entry);
        }
    }
    std::map<std::string, std::size_t> ranks;
    for (const std::string& entry : settings.mod_order) {
        if (const std::size_t place = place_of_stored(entry); place < mods_.size()) {
            ranks.emplace(mods_[place].identity, ranks.size());
        }
        // A copy that the player has put in order and left on outweighs another that is off.
        if (!settings.mods_off.contains(entry)) {
            switch_mod(entry, true);
        }
    }
    std::ranges::sort(mods_, {}, [&](const Choice& mod) {
        const auto rank = ranks.find(mod.identity);
        return std::tuple{rank != ranks.end() ? rank->second : ranks.size(),
                          lower_case(mod.files.front()), mod.files.front()};
    });
}

std::size_t ModChoices::place_of_file(const std::string& file) const {
    const auto has_file = [&](const Choice& mod) {
        return std::ranges::count(mod.files, file) > 0;
    };
    return static_cast<std::size_t>(std::ranges::find_if(mods_, has_file) - mods_.begin());
}

std::size_t ModChoices::place_of_identity(const std::string& identity) const {
    return static_cast<std::size_t>(std::ranges::find(mods_, identity, &Choice::identity) -
                                    mods_.begin());
}

std::size_t ModChoices::place_of_stored(const std::string& entry) const {
    for (const std::size_t place : {place_of_file(entry), place_of_identity(entry)}) {
        if (place < mods_.size()) {
            return place;
        }
    }
    return place_of_identity(name_key(mod_name_from_file(entry)));
}

std::vector<std::string> ModChoices::files() const {
    std::vector<std::string> all;
    for (const Choice& mod : mods_) {
        all.insert(all.end(), mod.files.begin(), mod.files.end());
    }
    return all;
}

bool ModChoices::is_on(const std::string& file) const {
    const std::size_t place = place_of_file(file);
    return place < mods_.size() && mods_[place].is_on;
}

void ModChoices::switch_mod(const std::string& file, bool on) {
    if (const std::size_t place = place_of_file(file); place < mods_.size()) {
        mods_[place].is_on = on;
    }
}

bool ModChoices::can_move(const std::string& file, int places) const {
    const auto from = static_cast<std::ptrdiff_t>(place_of_file(file));
    return from < std::ssize(mods_) && from + places >= 0 && from + places < std::ssize(mods_);
}

void ModChoices::move(const std::string& file, int places) {
    if (can_move(file, places)) {
        const auto from = static_cast<std::ptrdiff_t>(place_of_file(file));
        const Choice moved = *(mods_.begin() + from);
        mods_.erase(mods_.begin() + from);
        mods_.insert(mods_.begin() + from + places, moved);
        is_reordered_ = true;
    }
}

void ModChoices::put_last(const std::string& file) {
    switch_mod(file, true);
    move(file, static_cast<int>(mods_.size()) - 1 - static_cast<int>(place_of_file(file)));
}

void ModChoices::follow(const ModChoices& before) {
    const auto old_place = [&](const Choice& mod) {
        const std::size_t place = before.place_of_file(mod.files.front());
        return place < before.mods_.size() ? place : before.place_of_identity(mod.identity);
    };
    for (Choice& mod : mods_) {
        if (const std::size_t place = old_place(mod); place < before.mods_.size()) {
            mod.is_on = before.mods_[place].is_on;
        }
    }
    if (!std::ranges::is_sorted(mods_, {}, old_place)) {
        std::ranges::stable_sort(mods_, {}, old_place);
        is_reordered_ = true;
    }
}

/// Stores file names, and a mod's identity only if its first file's name does not imply it.
void ModChoices::store(storage::Settings& settings) const {
    settings.mods_off = absent_and_off_;
    std::vector<std::string> order;
    for (const Choice& mod : mods_) {
        std::vector<std::string> entries = mod.files;
        if (name_key(mod_name_from_file(mod.files.front())) != mod.identity &&
            place_of_file(mod.identity) == mods_.size()) {
            entries.push_back(mod.identity);
        }
        order.insert(order.end(), entries.begin(), entries.end());
        if (!mod.is_on) {
            settings.mods_off.insert(entries.begin(), entries.end());
        }
    }
    if (is_reordered_) {
        settings.mod_order = order;
    }
}

} // namespace flakfall::mods
