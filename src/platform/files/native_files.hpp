#pragma once

#include <cstdio>
#include <filesystem>

// What `files` needs of each system. Those that fail leave the cause in errno.

namespace flakfall::platform {

enum class Opening { read, write, append };

/// Others may read, replace or remove the file while it is open.
std::FILE* open_native(const std::filesystem::path& path, Opening how);

/// A file that holds nothing, and that anyone may open.
std::FILE* open_null_device();

bool reach_disk(std::FILE* file);

/// A new name is safe only once its folder is on the disk too. Some file systems cannot do this.
void sync_folder(const std::filesystem::path& folder);

/// Takes the lock if it can.
bool is_held_by_another(std::FILE* file, bool waits);

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// As exactly as the system knows it. The earliest time there is for a missing file.
std::filesystem::file_time_type time_written(const std::filesystem::path& path);

/// Whether a name stands for another file or folder: a symbolic link, or a junction on Windows.
bool is_native_link(const std::filesystem::path& path);

/// The whole path with every link followed; empty if it leads nowhere.
std::filesystem::path native_real_path(const std::filesystem::path& path);

} // namespace flakfall::platform
