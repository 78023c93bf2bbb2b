#pragma once

#include "content/files/file_queries.hpp"
#include "platform/files/native_files.hpp"

namespace flakfall {

constexpr FileQueries native_file_queries{time_written, is_native_link, native_real_path};

} // namespace flakfall
