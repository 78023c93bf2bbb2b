#pragma once

#include "content/problem.hpp"
#include "draw/media.hpp"

namespace flakfall {

constexpr std::size_t most_file_mebibytes = 4;

/// Converts UTF-8, UTF-16 or Windows-1252 with any line ends to UTF-8 with line feeds.
std::string decode_text(std::string_view bytes);

/// Reads and decodes a text file. Reports a problem and returns null if the file is unreadable or
/// too large.
std::shared_ptr<Source> read_text_file(const MediaFile& file, Problems& problems);

} // namespace flakfall
