#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// The functions below throw a `PlatformError` that gives the cause.

namespace flakfall::platform {

/// Reads a whole file. Returns nothing if there is no such file.
std::optional<std::string> read_file(const std::filesystem::path& path,
                                     std::uintmax_t most_mebibytes);

/// Writes under a temporary name, flushes to the disk and renames, so that a crash leaves either
/// the old file or the new one. Makes the folder if need be. A link stays, and its file is
/// replaced.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Appends to a file, and flushes to the disk. A crash or a failure may leave only some of the
/// bytes.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// A folder's entries, sorted by name. Empty if the folder is missing or unreadable; never throws.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// Where a chain of symbolic links ends, whether or not there is a file.
std::filesystem::path behind_links(std::filesystem::path path);

/// Creates a folder and any missing parents with access for the user alone, as the XDG rules ask.
void make_private_folder(const std::filesystem::path& folder);

/// Guards a path that the user gave against overwriting: throws if a file is there that does not
/// begin with `signature`. `kind` is for the message, such as "a replay".
void refuse_other_kind(const std::filesystem::path& path, std::string_view signature,
                       std::string_view kind);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Locks a file against other copies of the game until the result is dropped, waiting if need be.
/// On a file system without locks, nothing is locked.
OpenFile lock_file(const std::filesystem::path& path);

/// Locks a file without waiting. Null if another copy of the game has the lock.
OpenFile try_lock_file(const std::filesystem::path& path);

} // namespace flakfall::platform
