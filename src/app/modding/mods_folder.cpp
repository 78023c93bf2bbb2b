#include "app/modding/mods_folder.hpp"

#include "content/files/layer.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"

#include <nlohmann/json.hpp>

namespace flakfall {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int settings_format = 1;

} // namespace

ModsFolder::ModsFolder(const std::optional<fs::path>& data_folder,
                       const std::optional<fs::path>& settings_folder)
    : path_(data_folder ? *data_folder / "mods" : fs::path{}),
      settings_(settings_folder, "settings.json", settings_format) {
    settings_.read([this](const json& document) { absorb(document); });
}

void ModsFolder::absorb(const json& document) {
    off_ = document.value("mods_off", std::set<std::string>{});
}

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

std::vector<fs::path> ModsFolder::active() const {
    std::vector<fs::path> paths;
    for (const std::string& name : names()) {
        if (is_on(name)) {
            paths.push_back(path_ / to_path(name));
        }
    }
    return paths;
}

void ModsFolder::switch_to(const std::string& name, bool on) {
    settings_.update([this](const json& document) { absorb(document); },
                     [&](json& document) {
                         if (on) {
                             off_.erase(name);
                         } else {
                             off_.insert(name);
                         }
                         document["mods_off"] = off_;
                     });
}

fs::path ModsFolder::create(const fs::path& file, std::string_view text) const {
    if (path_.empty()) {
        throw PlatformError("there is no home folder to keep mods in. Set HOME.");
    }
    const fs::path mod = path_ / *file.begin();
    if (std::error_code error; fs::exists(mod, error)) {
        throw PlatformError(to_utf8(mod) +
                            " already exists, and is left as it is. Choose another name.");
    }
    replace_file(path_ / file, text);
    return path_ / file;
}

} // namespace flakfall
