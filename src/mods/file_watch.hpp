#pragma once

#include "content/content.hpp"

#include <set>

namespace flakfall::mods {

/// Detects changes to the data's files by comparing listings, which works for any editor and
/// system.
///
/// Each poll (a "look") has a bounded cost. With many files it checks the folders, the data files,
/// the files that have changed before, and the next few of the rest.
class FileWatch {
public:
    static constexpr std::size_t files_a_look = 400;

    /// Polls the files, and returns a version number that grows with each change found. A change in
    /// `others`, any further strings that the data depends on, counts too.
    int look(const DataSources& sources, std::vector<std::string> others = {});

private:
    bool is_all_as_it_was();
    void list_all();
    void note_busy_files(const std::vector<MediaFile>& files);

    std::vector<std::filesystem::path> roots_;
    std::vector<std::string> others_;
    std::vector<MediaFile> files_;
    std::vector<MediaFile> always_seen_;
    std::set<std::filesystem::path> busy_; ///< The files that have changed before.
    int errors_ = 0;
    std::size_t seen_in_turn_ = 0; ///< Files checked in rotation since the last full listing.
    bool has_just_changed_ = false;
    int version_ = 0;
};

} // namespace flakfall::mods
