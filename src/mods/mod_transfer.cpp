#include "mods/mod_transfer.hpp"

#include "content/mod_identity.hpp"
#include "core/hash.hpp"
#include "core/utf8.hpp"
#include "mods/native_file_queries.hpp"
#include "mods/packing.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::mods {
namespace {

namespace fs = std::filesystem;

/// A temporary file in a hidden folder that holds an imported mod, as mods are read only from
/// files.
class StagedMod {
public:
    StagedMod(const ModsFolder& folder, const ZippedFile& mod)
        : path_(folder.path() / ".importing" / to_path(mod.name)) {
        folder.make();
        platform::replace_file(path_, mod.bytes);
    }
    StagedMod(const StagedMod&) = delete;
    StagedMod& operator=(const StagedMod&) = delete;
    ~StagedMod() {
        std::error_code error;
        fs::remove(path_, error);
        fs::remove(path_.parent_path(), error);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// A hash of the names and contents of a mod's files. Hashing the zip itself would include dates.
std::uint64_t hash_of_contents(const ModsFolder& folder, const ZippedFile& mod) {
    std::vector<ZippedFile> files{{"", mod.bytes}};
    if (Problems ignored; is_zip(to_path(mod.name))) {
        files = read_zip(StagedMod{folder, mod}.path(), ignored).value_or(files);
    }
    std::ranges::sort(files, {}, &ZippedFile::name);
    Hash hash;
    for (const ZippedFile& file : files) {
        hash.add_text(file.name).add_text(file.bytes);
    }
    return hash.value();
}

void refuse_odd_name(const std::string& name) {
    const fs::path file = to_path(name);
    if (name.find_first_of("/\\:*?\"<>|") != std::string::npos || is_litter(file) ||
        without_mod_ending(name) == name) {
        throw platform::PlatformError(
            text::Message{"“{name}” is not the name of a mod's .zip or .toml file."_t,
                          {{"name", excerpt(name)}}});
    }
}

} // namespace

ZippedFile mod_as_one_file(const fs::path& mod) {
    const std::string name = to_utf8(mod.filename());
    if (std::error_code error; fs::is_directory(mod, error)) {
        return {name + ".zip", pack_mod(read_mod(mod, native_file_queries))};
    }
    refuse_odd_name(name);
    return {name, platform::read_file(mod, most_unzipped_mebibytes).value_or("")};
}

bool import_mod(const ModsFolder& folder, const ZippedFile& mod) {
    refuse_odd_name(mod.name);
    const ModCopy imported = read_copy(StagedMod{folder, mod}.path(), native_file_queries);
    const std::uint64_t contents = hash_of_contents(folder, mod);
    bool is_ahead = true;
    for (const ModCopy& own : folder.read_all(native_file_queries)) {
        if (own.identity != imported.identity) {
            continue;
        }
        if (hash_of_contents(folder, mod_as_one_file(own.mod.path)) == contents) {
            return false;
        }
        is_ahead =
            is_ahead && std::is_gt(compare_versions(imported.mod.version(), own.mod.version()));
    }
    if (is_ahead) {
        folder.install(mod.name, mod.bytes, {});
    } else {
        platform::replace_file(folder.path() /
                                   to_path(fmt::format("{}-{:08x}.bak", mod.name, contents >> 32)),
                               mod.bytes);
    }
    return is_ahead;
}

} // namespace flakfall::mods
