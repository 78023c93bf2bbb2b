#include "app/modding/packing.hpp"

#include "content/files/zip_file.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

namespace flakfall {

std::string pack_mod(const Mod& mod) {
    std::vector<MediaFile> files = mod.files.data;
    std::ranges::transform(mod.files.media, std::back_inserter(files), &MediaEntry::file);
    if (files.empty()) {
        throw PlatformError(fmt::format("there is no mod in {}. A mod has .toml files, or a folder "
                                        "named sprites/, sounds/, music/ or fonts/.",
                                        to_utf8(mod.path)));
    }
    std::ranges::copy_if(mod.files.paperwork, std::back_inserter(files),
                         [](const MediaFile& file) { return file.path.filename() != schema_file; });
    std::uintmax_t bytes = 0;
    for (const MediaFile& file : files) {
        bytes += file.bytes;
    }
    if (bytes > most_unzipped_mebibytes << 20) {
        throw PlatformError(fmt::format(
            "{} holds more than {} MiB, the limit for a zip. Make it smaller, or share its folder.",
            to_utf8(mod.path), most_unzipped_mebibytes));
    }
    std::vector<ZippedFile> zipped;
    for (const MediaFile& file : files) {
        const std::filesystem::path within =
            file.path == mod.path ? file.path.filename() : file.path.lexically_relative(mod.path);
        const std::u8string name = (to_path(mod.name()) / within).generic_u8string();
        std::optional<std::string> contents = read_file(file.path, most_unzipped_mebibytes);
        if (!contents) {
            throw PlatformError(to_utf8(file.path) + " is gone. Try again.");
        }
        zipped.push_back({{name.begin(), name.end()}, std::move(*contents)});
    }
    return write_zip(zipped);
}

} // namespace flakfall
