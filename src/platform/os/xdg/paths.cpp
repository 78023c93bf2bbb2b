#include "platform/files/paths.hpp"

#include "platform/os/posix/environment.hpp"

namespace flakfall::platform {

namespace fs = std::filesystem;

std::optional<fs::path> user_home_folder() {
    return under("HOME", "");
}

std::optional<fs::path> user_data_folder() {
    const std::optional<fs::path> chosen = under("XDG_DATA_HOME", "flakfall");
    return chosen ? chosen : under("HOME", ".local/share/flakfall");
}

std::optional<fs::path> user_settings_folder() {
    const std::optional<fs::path> chosen = under("XDG_CONFIG_HOME", "flakfall");
    return chosen ? chosen : under("HOME", ".config/flakfall");
}

const char* home_variable() {
    return "HOME";
}

std::vector<std::optional<fs::path>> system_font_folders() {
    return {under("XDG_DATA_HOME", "fonts"), under("HOME", ".local/share/fonts"),
            under("HOME", ".fonts"), "/usr/local/share/fonts", "/usr/share/fonts"};
}

} // namespace flakfall::platform
