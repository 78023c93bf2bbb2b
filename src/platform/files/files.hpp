#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Each of these throws a `PlatformError` that gives the cause.

namespace flakfall::platform {

/// Nothing if there is no such file.
std::optional<std::string> read_file(const std::filesystem::path& path,
                                     std::uintmax_t most_mebibytes);

/// Writes under a temporary name, flushes to the disk and renames, so that a crash leaves either
/// the old file or the new one. Makes the folder if need be. A link stays, and its file is
/// replaced.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Flushes to the disk too. A crash or a failure may leave a part of the bytes.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// What a folder holds, by name. Nothing if it is missing or cannot be read; it does not throw.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// Where a chain of symbolic links ends, whether or not there is a file.
std::filesystem::path behind_links(std::filesystem::path path);

/// What is missing of it is made for the user alone, as the XDG rules ask.
void make_private_folder(const std::filesystem::path& folder);

/// For a name that the user gave: throws if a file is there which does not begin with `signature`.
/// `kind` is "a replay", say.
void refuse_other_kind(const std::filesystem::path& path, std::string_view signature,
                       std::string_view kind);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Waits for other copies of the game, and keeps them out until the result is dropped. On a file
/// system without locks it keeps nobody out.
OpenFile lock_file(const std::filesystem::path& path);

/// The same without waiting: null if another has the lock.
OpenFile try_lock_file(const std::filesystem::path& path);

} // namespace flakfall::platform
