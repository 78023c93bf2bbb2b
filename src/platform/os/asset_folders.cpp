#include "platform/os/asset_folders.hpp"

#include "core/utf8.hpp"
#include "platform/files/paths.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {

namespace fs = std::filesystem;

fs::path stock_assets_folder() {
    const Owned<char, SDL_free> base{SDL_GetBasePath()};
    const fs::path program_folder = to_path(base ? base.get() : ".");
    std::error_code error;
    if (fs::equivalent(program_folder, to_path(FLAKFALL_BUILT_PROGRAM_DIR), error)) {
        return to_path(FLAKFALL_SOURCE_ASSETS);
    }
    return (program_folder / FLAKFALL_INSTALLED_ASSETS).lexically_normal();
}

std::vector<fs::path> font_folders() {
    std::vector<fs::path> folders{stock_assets_folder() / "fonts"};
    for (const std::optional<fs::path>& folder : system_font_folders()) {
        if (folder) {
            folders.push_back(*folder);
        }
    }
    return folders;
}

} // namespace flakfall::platform
