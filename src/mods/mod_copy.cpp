#include "mods/mod_copy.hpp"

#include "content/mod_identity.hpp"
#include "content/name_key.hpp"

#include <tuple>

namespace flakfall::mods {

ModCopy read_copy(const std::filesystem::path& path, const FileQueries& queries) {
    ModCopy copy{.mod = read_mod(path, queries), .file{}, .identity{}};
    copy.file = copy.mod.file_name();
    copy.identity = copy.mod.identity();
    copy.written = queries.time_written(path);
    return copy;
}

void match_zips_to_folders(ModCopies& copies) {
    for (ModCopy& zip : copies) {
        for (const ModCopy& folder : copies) {
            if (!zip.mod.manifest.name && folder.is_folder() && is_zip(zip.mod.path) &&
                (zip.mod.files.wrapper == folder.file ||
                 zip.identity == name_key(mod_name_from_file(folder.file)))) {
                zip.identity = folder.identity;
            }
        }
    }
}

std::optional<Precedence> precedence_over(const ModCopy& one, const ModCopy& other) {
    const auto if_so = [](bool wins, Precedence why) {
        return wins ? std::optional{why} : std::nullopt;
    };
    if (const auto order = compare_versions(one.mod.version(), other.mod.version());
        std::is_gt(order) || std::is_lt(order)) {
        return if_so(std::is_gt(order), Precedence::higher_version);
    }
    if (one.is_folder() != other.is_folder() && is_zip((one.is_folder() ? other : one).mod.path)) {
        return if_so(one.is_folder(), Precedence::unpacked_folder);
    }
    // Files copied together have the same time. The later download then has the longer name.
    const auto age_of = [](const ModCopy& copy) {
        return std::tuple{copy.is_dropped, copy.written, copy.file.size(), copy.file};
    };
    return if_so(age_of(one) > age_of(other), Precedence::newer_file);
}

} // namespace flakfall::mods
