#pragma once

#include <filesystem>

namespace flakfall {

/// What the loader asks about files that the standard library answers wrongly on some systems. The
/// application supplies the system's own answers.
struct FileQueries {
    std::filesystem::file_time_type (*time_written)(const std::filesystem::path&);
    /// Whether a name stands for another file or folder, as a symbolic link or a junction does.
    bool (*is_link)(const std::filesystem::path&);
    /// The whole path with every link followed; empty if it leads nowhere.
    std::filesystem::path (*real_path)(const std::filesystem::path&);
};

/// The standard library's answers. MinGW's has only whole seconds, and sees no links.
extern const FileQueries standard_file_queries;

} // namespace flakfall
