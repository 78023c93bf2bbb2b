#include "app/modding/mods_folder.hpp"

#include "content/files/layer.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {

namespace fs = std::filesystem;

std::vector<std::string> ModsFolder::names() const {
    std::vector<std::string> found;
    std::error_code error;
    for (fs::directory_iterator next{path_, error}; !error && next != fs::directory_iterator{};
         next.increment(error)) {
        if (!is_litter(next->path()) && !is_paperwork(next->path())) {
            found.push_back(to_utf8(next->path().filename()));
        }
    }
    std::ranges::sort(found, {}, [](const std::string& name) {
        return std::pair{lower_case(name), name};
    });
    return found;
}

std::vector<fs::path> ModsFolder::active(const Preferences& preferences) const {
    std::vector<fs::path> paths;
    for (const std::string& name : names()) {
        if (preferences.is_mod_on(name)) {
            paths.push_back(path_ / to_path(name));
        }
    }
    return paths;
}

fs::path ModsFolder::create(const fs::path& file, std::string_view text) const {
    if (path_.empty()) {
        throw PlatformError(
            fmt::format("there is no home folder to keep mods in. Set {}.", home_variable()));
    }
    const fs::path mod = path_ / *file.begin();
    if (std::error_code error; fs::exists(mod, error)) {
        throw PlatformError(to_utf8(mod) +
                            " already exists, and is left as it is. Choose another name.");
    }
    make_private_folder(path_);
    replace_file(path_ / file, text);
    return path_ / file;
}

} // namespace flakfall
