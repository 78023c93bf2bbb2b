#include "platform/paths.hpp"

#include "core/utf8.hpp"
#include "platform/sdl.hpp"

namespace flakfall {
namespace {

namespace fs = std::filesystem;

/// A folder under the one that a variable names. The XDG rules ignore relative paths.
std::optional<fs::path> under(const char* variable, std::string_view rest) {
    const char* value = SDL_getenv(variable);
    const fs::path folder = to_path(value != nullptr ? value : "");
    return folder.is_absolute() ? std::optional{folder / rest} : std::nullopt;
}

std::optional<fs::path> user_folder([[maybe_unused]] const char* xdg_variable,
                                    [[maybe_unused]] const std::string& xdg_default) {
#if defined(_WIN32)
    return under("APPDATA", "Flakfall");
#elif defined(__APPLE__)
    return under("HOME", "Library/Application Support/Flakfall");
#else
    const std::optional<fs::path> chosen = under(xdg_variable, "flakfall");
    return chosen ? chosen : under("HOME", xdg_default + "/flakfall");
#endif
}

} // namespace

fs::path stock_assets_folder() {
    const Owned<char, SDL_free> base{SDL_GetBasePath()};
    const fs::path program_folder = to_path(base ? base.get() : ".");
    std::error_code error;
    if (fs::equivalent(program_folder, to_path(FLAKFALL_BUILT_PROGRAM_DIR), error)) {
        return to_path(FLAKFALL_SOURCE_ASSETS);
    }
    return (program_folder / FLAKFALL_INSTALLED_ASSETS).lexically_normal();
}

std::optional<fs::path> user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<fs::path> user_settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::vector<fs::path> font_folders() {
    std::vector<fs::path> folders;
    for (const auto& folder :
         {under("XDG_DATA_HOME", "fonts"), under("HOME", ".local/share/fonts"),
          under("HOME", ".fonts"), under("HOME", "Library/Fonts"),
          under("LOCALAPPDATA", "Microsoft/Windows/Fonts"), under("WINDIR", "Fonts")}) {
        if (folder) {
            folders.push_back(*folder);
        }
    }
    folders.insert(folders.end(), {"/usr/local/share/fonts", "/usr/share/fonts", "/Library/Fonts",
                                   "/System/Library/Fonts"});
    return folders;
}

} // namespace flakfall
