#pragma once

#include <cstdio>
#include <filesystem>

// The file operations that each operating system implements for files.hpp. Failures leave their
// cause in `errno`.

namespace flakfall::platform {

enum class Opening { read, write, append };

/// Opens a file so that other programs may still read, replace or remove it.
std::FILE* open_native(const std::filesystem::path& path, Opening how);

/// Opens the system's null device for reading.
std::FILE* open_null_device();

bool reach_disk(std::FILE* file);

/// Flushes a folder to the disk, so that a new name in it survives a crash. Some file systems
/// cannot.
void sync_folder(const std::filesystem::path& folder);

/// Tries to lock a file, and returns true if another holder prevented that.
bool fails_to_lock(std::FILE* file, bool waits);

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// A file's modification time at the system's full precision; the earliest possible time if the
/// file is missing.
std::filesystem::file_time_type time_written(const std::filesystem::path& path);

/// Whether a name stands for another file or folder: a symbolic link, or a junction on Windows.
bool is_native_link(const std::filesystem::path& path);

/// The whole path with every link followed; empty if it leads nowhere.
std::filesystem::path native_real_path(const std::filesystem::path& path);

} // namespace flakfall::platform
