#pragma once

#include "content/files/file_queries.hpp"
#include "platform/files/native_files.hpp"

namespace flakfall::mods {

constexpr FileQueries native_file_queries{platform::time_written, platform::is_native_link,
                                          platform::native_real_path};

} // namespace flakfall::mods
