#include "mods/mods_folder.hpp"

#include "content/files/zip_file.hpp"
#include "content/mod_identity.hpp"
#include "content/name_key.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"
#include "platform/files/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::mods {

namespace fs = std::filesystem;

std::vector<std::string> ModsFolder::names() const {
    std::vector<std::string> found;
    for (const fs::path& entry : platform::list_folder(path_)) {
        if (!is_litter(entry) && !is_paperwork(entry)) {
            found.push_back(to_utf8(entry.filename()));
        }
    }
    std::ranges::sort(found, {}, [](const std::string& name) {
        return std::pair{name.size(), name};
    });
    return found;
}

std::vector<fs::path> ModsFolder::paths() const {
    std::vector<fs::path> all;
    for (const std::string& name : names()) {
        all.push_back(path_ / to_path(name));
    }
    return all;
}

ModCopies ModsFolder::read_all(const FileQueries& queries) const {
    ModCopies copies;
    for (const fs::path& path : paths()) {
        copies.push_back(read_copy(path, queries));
    }
    match_zips_to_folders(copies);
    return copies;
}

ModChoices ModsFolder::choices(const std::vector<ListedMod>& listed,
                               const storage::Settings& settings) const {
    std::vector<ModChoices::File> files;
    for (const std::string& name : names()) {
        const auto known = std::ranges::find(listed, name, &ListedMod::name);
        files.push_back(
            {name, known != listed.end() ? known->identity : name_key(mod_name_from_file(name))});
    }
    return {files, settings};
}

void ModsFolder::change_choices(const std::vector<ListedMod>& listed,
                                storage::Preferences& preferences,
                                const std::function<void(ModChoices&)>& edit) const {
    preferences.change([&](storage::Settings& settings) {
        ModChoices edited = choices(listed, settings);
        edit(edited);
        edited.store(settings);
    });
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

void ModsFolder::make() const {
    if (path_.empty()) {
        throw platform::PlatformError(
            fmt::format("there is no home folder to keep mods in. Set {}.",
                        platform::home_variable()),
            {"There is no home folder to keep mods in. Set {variable}."_t,
             {{"variable", std::string{platform::home_variable()}}}});
    }
    platform::make_private_folder(path_);
}

fs::path ModsFolder::create(const fs::path& file, std::string_view bytes) const {
    make();
    const fs::path mod = path_ / *file.begin();
    if (std::error_code error; fs::exists(mod, error)) {
        throw platform::PlatformError(
            text::Message{"{file} already exists, and is left as it is. Choose another name."_t,
                          {{"file", to_utf8(mod)}}});
    }
    platform::replace_file(path_ / file, bytes);
    return path_ / file;
}

std::string ModsFolder::install(const std::string& name, std::string_view bytes,
                                const std::vector<std::string>& outdated) const {
    make();
    std::error_code error;
    const fs::path wanted = to_path(name);
    fs::path file = path_ / wanted;
    for (int number = 1;
         std::ranges::count(outdated, to_utf8(file.filename())) == 0 && fs::exists(file, error);
         ++number) {
        file = path_ / to_path(fmt::format("{} ({}){}", to_utf8(wanted.stem()), number,
                                           to_utf8(wanted.extension())));
    }
    const auto backup_of = [this](const fs::path& old) {
        return path_ / to_path(free_name(to_utf8(old.filename()), ".bak"));
    };
    // In this order, a crash at any point leaves a whole copy of the mod under a mod's name.
    if (const auto before = platform::read_file(file, most_unzipped_mebibytes)) {
        platform::replace_file(backup_of(file), *before);
    }
    platform::replace_file(file, bytes);
    for (const std::string& old_name : outdated) {
        // A copy that cannot be renamed stays in the list, outranked by the new one.
        if (const fs::path old = path_ / to_path(old_name); old != file) {
            fs::rename(old, backup_of(old), error);
        }
    }
    return to_utf8(file.filename());
}

ModChoices choices_for(const ModCopies& copies, const storage::Settings& settings) {
    std::vector<ModChoices::File> files;
    for (const ModCopy& copy : copies) {
        files.push_back({copy.file, copy.identity});
    }
    return {files, settings};
}

} // namespace flakfall::mods
