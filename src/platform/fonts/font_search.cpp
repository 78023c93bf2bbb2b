#include "platform/fonts/font_search.hpp"

#include "core/utf8.hpp"
#include "platform/os/asset_folders.hpp"

#include <algorithm>
#include <map>

namespace flakfall::platform {
namespace {

namespace fs = std::filesystem;

std::map<std::string, fs::path> list_system_fonts() {
    std::map<std::string, fs::path> fonts;
    for (const fs::path& folder : font_folders()) {
        std::error_code error;
        for (fs::recursive_directory_iterator next{
                 folder, fs::directory_options::skip_permission_denied, error};
             !error && next != fs::recursive_directory_iterator{}; next.increment(error)) {
            fonts.emplace(lower_case(to_utf8(next->path().filename())), next->path());
        }
    }
    return fonts;
}

const std::map<std::string, fs::path>& system_fonts() {
    static const std::map<std::string, fs::path> fonts = list_system_fonts();
    return fonts;
}

} // namespace

std::vector<MediaFile> find_fonts(const std::vector<MediaFile>& wanted) {
    std::vector<MediaFile> files;
    for (const MediaFile& font : wanted) {
        if (font.path.has_parent_path()) {
            files.push_back(font);
        } else if (const auto found = system_fonts().find(lower_case(to_utf8(font.path)));
                   found != system_fonts().end()) {
            files.push_back({found->second});
        }
    }
    return files;
}

std::vector<MediaFile> all_system_fonts() {
    std::vector<MediaFile> files;
    for (const auto& [name, path] : system_fonts()) {
        if (name.ends_with(".ttf") || name.ends_with(".otf") || name.ends_with(".ttc")) {
            files.push_back({path});
        }
    }
    // A family's plain face has the shortest name, or says that it is regular.
    std::ranges::stable_sort(files, {}, [](const MediaFile& file) {
        const std::string name = lower_case(to_utf8(file.path.stem()));
        return name.ends_with("regular") ? 0 : name.size();
    });
    return files;
}

} // namespace flakfall::platform
