#include "platform/files/paths.hpp"

namespace flakfall::platform {

namespace fs = std::filesystem;

std::optional<fs::path> downloads_folder() {
    const std::optional<fs::path> home = user_home_folder();
    std::error_code error;
    return home && fs::is_directory(*home / "Downloads", error) ? *home / "Downloads" : home;
}

} // namespace flakfall::platform
