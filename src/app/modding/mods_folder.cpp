#include "app/modding/mods_folder.hpp"

#include "app/modding/packing.hpp"
#include "content/files/zip_file.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {

namespace fs = std::filesystem;

std::vector<std::string> ModsFolder::names(const Preferences& preferences) const {
    std::vector<std::string> found;
    std::error_code error;
    for (fs::directory_iterator next{path_, error}; !error && next != fs::directory_iterator{};
         next.increment(error)) {
        if (!is_litter(next->path()) && !is_paperwork(next->path())) {
            found.push_back(to_utf8(next->path().filename()));
        }
    }
    const std::vector<std::string>& order = preferences.settings().mod_order;
    std::ranges::sort(found, {}, [&](const std::string& name) {
        return std::tuple{std::ranges::find(order, name) - order.begin(), lower_case(name), name};
    });
    return found;
}

std::vector<fs::path> ModsFolder::active(const Preferences& preferences) const {
    std::vector<fs::path> paths;
    for (const std::string& name : names(preferences)) {
        if (preferences.is_mod_on(name)) {
            paths.push_back(path_ / to_path(name));
        }
    }
    return paths;
}

std::string ModsFolder::free_name(std::string_view stem, std::string_view ending) const {
    std::error_code error;
    for (int number = 1;; ++number) {
        if (std::string name = fmt::format("{}-{:02}{}", stem, number, ending);
            !fs::exists(path_ / to_path(name), error)) {
            return name;
        }
    }
}

void ModsFolder::put_last(const std::string& name, Preferences& preferences) const {
    std::vector<std::string> order = names(preferences);
    std::erase(order, name);
    order.push_back(name);
    preferences.change([&](Settings& settings) {
        settings.mod_order = order;
        settings.mods_off.erase(name);
    });
}

void ModsFolder::make() const {
    if (path_.empty()) {
        throw PlatformError(
            fmt::format("there is no home folder to keep mods in. Set {}.", home_variable()));
    }
    make_private_folder(path_);
}

fs::path ModsFolder::create(const fs::path& file, std::string_view bytes) const {
    make();
    const fs::path mod = path_ / *file.begin();
    if (std::error_code error; fs::exists(mod, error)) {
        throw PlatformError(to_utf8(mod) +
                            " already exists, and is left as it is. Choose another name.");
    }
    replace_file(path_ / file, bytes);
    return path_ / file;
}

std::string ModsFolder::install(const fs::path& mod) const {
    std::error_code error;
    if (fs::equivalent(mod.parent_path(), path_, error)) {
        return to_utf8(mod.filename());
    }
    const Mod read = read_mod(mod, standard_time_written);
    if (read.problems.errors() > 0) {
        throw PlatformError(read.problems.sorted().front().in_one_line());
    }
    const bool is_folder = fs::is_directory(mod, error);
    const std::string bytes =
        is_folder ? pack_mod(read) : read_file(mod, most_unzipped_mebibytes).value_or("");
    const fs::path name = is_folder ? to_path(read.name() + ".zip") : mod.filename();
    if (is_litter(name) || is_paperwork(name)) {
        throw PlatformError(fmt::format(
            "\"{}\" cannot be a mod's name. Give it a plain one, such as my-mod.", to_utf8(name)));
    }
    make();
    if (const auto before = read_file(path_ / name, most_unzipped_mebibytes);
        before && before != bytes) {
        replace_file(path_ / to_path(free_name(to_utf8(name), ".bak")), *before);
    }
    replace_file(path_ / name, bytes);
    return to_utf8(name);
}

} // namespace flakfall
