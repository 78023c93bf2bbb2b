#include "platform/files/paths.hpp"

#include "platform/os/posix/environment.hpp"

namespace flakfall::platform {

namespace fs = std::filesystem;

std::optional<fs::path> user_home_folder() {
    return under("HOME", "");
}

std::optional<fs::path> user_data_folder() {
    return under("HOME", "Library/Application Support/Flakfall");
}

std::optional<fs::path> user_settings_folder() {
    return user_data_folder();
}

const char* home_variable() {
    return "HOME";
}

std::vector<std::optional<fs::path>> system_font_folders() {
    return {under("HOME", "Library/Fonts"), "/Library/Fonts", "/System/Library/Fonts"};
}

} // namespace flakfall::platform
