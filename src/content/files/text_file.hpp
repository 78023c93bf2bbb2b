#pragma once

#include "content/problem.hpp"

#include <filesystem>

namespace flakfall {

constexpr std::size_t most_file_mebibytes = 4;

/// UTF-8 with plain line feeds, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

/// Null, with a problem, if the file cannot be read or is too large.
std::shared_ptr<const Source> read_text_file(const std::filesystem::path& path, int layer,
                                             Problems& problems);

} // namespace flakfall
