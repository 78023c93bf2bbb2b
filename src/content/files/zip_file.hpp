#pragma once

#include "content/problem.hpp"

#include <filesystem>
#include <optional>

namespace flakfall {

constexpr std::size_t most_files_in_a_mod = 10'000;
constexpr std::uint64_t most_unzipped_mebibytes = 256;

struct ZippedFile {
    std::string name; ///< In UTF-8, with a slash after each folder.
    std::string bytes;
    bool is_name_guessed = false; ///< The zip has the name in an old code page, and not which.
};

/// Unpacks it into memory, so that no name in it can reach the disk. Nothing, with a problem, if it
/// is damaged or past the limits.
std::optional<std::vector<ZippedFile>> read_zip(const std::filesystem::path& path,
                                                Problems& problems);

/// The bytes of a zip.
std::string write_zip(const std::vector<ZippedFile>& files);

} // namespace flakfall
