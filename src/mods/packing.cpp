#include "mods/packing.hpp"

#include "content/files/zip_file.hpp"
#include "content/mod_identity.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"

#include <fmt/format.h>

namespace flakfall::mods {
namespace {

/// A data file's text, with the mod's name added to the manifest in it or in a new one at its end.
std::string with_name(const Mod& mod, const Source& source) {
    const std::string name = write_text(mod.name());
    if (!mod.manifest_place.source) {
        return fmt::format("{}\n[mod]\nname = {}\n", source.text, name);
    }
    const std::string_view line = source.line(mod.manifest_place.line);
    const auto start = static_cast<std::size_t>(line.data() - source.text.data());
    std::string text = source.text;
    // A quoted dotted key also merges with a `mod` that is written as an inline table.
    return line[line.find_first_not_of(" \t")] == '['
               ? text.insert(start + line.size(), fmt::format("\nname = {}", name))
               : text.insert(start, fmt::format("\"mod.name\" = {}\n", name));
}

} // namespace

std::string pack_mod(const Mod& mod) {
    std::vector<MediaFile> files = mod.files.data;
    std::ranges::transform(mod.files.media, std::back_inserter(files), &MediaEntry::file);
    if (files.empty()) {
        throw platform::PlatformError(
            fmt::format("there is no mod in {}. A mod has .toml files, or a folder "
                        "named sprites/, sounds/, music/ or fonts/.",
                        to_utf8(mod.path)),
            {"There is no mod in {file}. A mod has .toml files, or a folder named sprites, sounds, music or fonts."_t,
             {{"file", mod.file_name()}}});
    }
    std::ranges::copy_if(mod.files.paperwork, std::back_inserter(files),
                         [](const MediaFile& file) { return file.path.filename() != schema_file; });
    std::uintmax_t bytes = 0;
    for (const MediaFile& file : files) {
        bytes += file.bytes;
    }
    if (bytes > most_unzipped_mebibytes << 20) {
        throw platform::PlatformError(text::Message{
            "{file} holds more than {size} MiB, the limit for a zip. Make it smaller, or share its folder."_t,
            {{"file", to_utf8(mod.path)}, {"size", most_unzipped_mebibytes}}});
    }
    const Source* to_name = mod.manifest_place.source ? mod.manifest_place.source.get()
                            : mod.sources.empty()     ? nullptr
                                                      : mod.sources.front().get();
    const std::string folder = without_mod_ending(mod.file_name());
    std::vector<ZippedFile> zipped;
    for (const MediaFile& file : files) {
        const std::filesystem::path within =
            file.path == mod.path ? file.path.filename() : file.path.lexically_relative(mod.path);
        const std::u8string name = (to_path(folder) / within).generic_u8string();
        std::optional<std::string> contents =
            !mod.manifest.name && to_name != nullptr && to_name->name == to_utf8(file.path)
                ? with_name(mod, *to_name)
                : platform::read_file(file.path, most_unzipped_mebibytes);
        if (!contents) {
            throw platform::PlatformError(
                text::Message{"{file} is gone. Try again."_t, {{"file", to_utf8(file.path)}}});
        }
        zipped.push_back({{name.begin(), name.end()}, std::move(*contents)});
    }
    if (to_name == nullptr) {
        zipped.push_back({folder + "/mod.toml", with_name(mod, {})});
    }
    return write_zip(zipped);
}

} // namespace flakfall::mods
