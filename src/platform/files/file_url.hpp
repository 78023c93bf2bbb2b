#pragma once

#include <filesystem>
#include <string>

namespace flakfall::platform {

/// The `file:` URL of a path. Letters beyond ASCII are not escaped, because Windows would read the
/// escapes in its own code page and not as UTF-8.
std::string file_url(const std::filesystem::path& path);

} // namespace flakfall::platform
