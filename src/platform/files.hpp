#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

// Each of these throws a `PlatformError` that gives the cause.

namespace flakfall {

/// Nothing if there is no such file.
std::optional<std::string> read_file(const std::filesystem::path& path,
                                     std::uintmax_t most_mebibytes);

/// Writes under a temporary name, flushes to the disk and renames, so that a crash leaves either
/// the old file or the new one. Makes the folder if need be.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether a person is watching standard error. This one never throws.
bool errors_go_to_terminal();

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Waits for other copies of the game, and keeps them out until the result is dropped.
OpenFile lock_file(const std::filesystem::path& path);

/// The same without waiting: null if another has the lock.
OpenFile try_lock_file(const std::filesystem::path& path);

} // namespace flakfall
