#pragma once

#include "content/problem.hpp"

#include <filesystem>
#include <optional>

namespace flakfall {

constexpr std::size_t most_files_in_a_mod = 10'000;
constexpr std::uint64_t most_unzipped_mebibytes = 256;

struct ZippedFile {
    std::string name; ///< The path in the zip, in UTF-8 and with forward slashes.
    std::string bytes;
    /// The zip stores the name in a legacy code page, without saying which.
    bool is_name_guessed = false;
};

/// Unpacks a zip into memory, so that no path in it can reach the disk. Reports a problem and
/// returns nothing if the zip is damaged or past the limits.
std::optional<std::vector<ZippedFile>> read_zip(const std::filesystem::path& path,
                                                Problems& problems);

/// Packs files into a zip, and returns its bytes.
std::string write_zip(const std::vector<ZippedFile>& files);

} // namespace flakfall
