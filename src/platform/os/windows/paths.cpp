#include "platform/files/paths.hpp"

#include <cstdlib>

namespace flakfall::platform {
namespace {

namespace fs = std::filesystem;

/// A folder under the one that a variable names.
std::optional<fs::path> under(const wchar_t* variable, const wchar_t* rest) {
    const wchar_t* value = _wgetenv(variable);
    const fs::path folder = value != nullptr ? value : L"";
    return folder.is_absolute() ? std::optional{(folder / rest).make_preferred()} : std::nullopt;
}

} // namespace

std::optional<fs::path> user_home_folder() {
    return under(L"USERPROFILE", L"");
}

std::optional<fs::path> user_data_folder() {
    return under(L"APPDATA", L"Flakfall");
}

std::optional<fs::path> user_settings_folder() {
    return user_data_folder();
}

const char* home_variable() {
    return "APPDATA";
}

std::vector<std::optional<fs::path>> system_font_folders() {
    return {under(L"LOCALAPPDATA", L"Microsoft/Windows/Fonts"), under(L"WINDIR", L"Fonts")};
}

} // namespace flakfall::platform
