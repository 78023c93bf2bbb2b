#pragma once

#include "content/problem.hpp"
#include "draw/media.hpp"

namespace flakfall {

constexpr std::size_t most_file_mebibytes = 4;

/// UTF-8 with plain line feeds, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

/// Null, with a problem, if the file cannot be read or is too large.
std::shared_ptr<Source> read_text_file(const MediaFile& file, Problems& problems);

} // namespace flakfall
