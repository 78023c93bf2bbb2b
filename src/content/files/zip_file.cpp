#include "content/files/zip_file.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <stdexcept>

namespace flakfall {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct Refusal {
    std::string what;
    std::string fix;
};

Refusal refusal_for(zip_error_t* error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return {"the zip has a password", "Zip the mod again without one."};
    case ZIP_ER_COMPNOTSUPP:
        return {"the zip is compressed in a way that the game cannot read",
                "Zip the mod again with the ordinary method, Deflate."};
    case ZIP_ER_OPEN:
        return {fmt::format("the zip cannot be read: {}", zip_error_strerror(error)),
                "Check that you may read it."};
    default:
        return {fmt::format("the zip is damaged or cut off: {}", zip_error_strerror(error)),
                "Download it again, or zip the mod anew."};
    }
}

Archive open_archive(const std::filesystem::path& path) {
    int code = 0;
    Archive archive{zip_open(to_utf8(path).c_str(), ZIP_RDONLY, &code), zip_discard};
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const Refusal refusal = refusal_for(&error);
        zip_error_fini(&error);
        throw Refusal{refusal};
    }
    return archive;
}

bool is_link(zip_t* archive, zip_uint64_t index) {
    constexpr zip_uint32_t kind_bits = 0170000;
    constexpr zip_uint32_t link_kind = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & kind_bits) == link_kind;
}

std::string name_of_entry(const zip_stat_t& entry) {
    std::string name = entry.name;
    std::ranges::replace(name, '\\', '/'); // Some Windows programs write backslashes.
    return name;
}

/// Lists a zip's files. Throws a `Refusal` for a link, a path that leads outside, or a count or
/// size past the limits.
std::vector<zip_stat_t> list_entries(zip_t* archive) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    if (count > most_files_in_a_mod) {
        throw Refusal{fmt::format("the zip holds more than {} files", most_files_in_a_mod),
                      "Zip only the mod's own folder."};
    }
    std::vector<zip_stat_t> entries;
    std::uint64_t room = most_unzipped_mebibytes << 20;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(archive, index, 0, &entry) != 0) {
            throw refusal_for(zip_get_error(archive));
        }
        const std::string name = name_of_entry(entry);
        if (name.starts_with('/') || name.find(":/") == 1 ||
            ('/' + name).find("/../") != std::string::npos) {
            throw Refusal{fmt::format("\"{}\" in it leads out of the zip", excerpt(name)),
                          "Zip the mod again, from the folder that holds it."};
        }
        if (is_link(archive, index)) {
            throw Refusal{fmt::format("\"{}\" in it is a link", excerpt(name)),
                          "Zip the mod again, with a copy of the file in its place."};
        }
        if (entry.size > room) {
            throw Refusal{
                fmt::format("the zip unpacks to more than {} MiB", most_unzipped_mebibytes),
                "Leave out what the game does not use, or unpack it into a folder."};
        }
        room -= entry.size;
        if (!name.empty() && !name.ends_with('/')) {
            entries.push_back(entry);
        }
    }
    return entries;
}

std::string unpack_entry(zip_t* archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{
        zip_fopen_index(archive, entry.index, 0), zip_fclose};
    if (!file) {
        throw refusal_for(zip_get_error(archive));
    }
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    char beyond = 0; // The checksum is tested only when the end is met.
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw Refusal{fmt::format("\"{}\" in it is damaged", excerpt(entry.name)),
                      "Download the zip again, or zip the mod anew."};
    }
    return bytes;
}

} // namespace

std::optional<std::vector<ZippedFile>> read_zip(const std::filesystem::path& path,
                                                Problems& problems) try {
    const Archive archive = open_archive(path);
    std::vector<ZippedFile> files;
    for (const zip_stat_t& entry : list_entries(archive.get())) {
        const std::string_view as_stored = zip_get_name(archive.get(), entry.index, ZIP_FL_ENC_RAW);
        files.push_back(
            {name_of_entry(entry), unpack_entry(archive.get(), entry), as_stored != entry.name});
    }
    return files;
} catch (const Refusal& refusal) {
    problems.error(Location::whole_file(to_utf8(path)), refusal.what, refusal.fix);
    return std::nullopt;
}

std::string write_zip(const std::vector<ZippedFile>& files) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory{
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    zip_source_keep(memory.get()); // Closing the archive releases the source too.
    Archive archive{zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard};
    const auto add = [&](const ZippedFile& file) {
        zip_source_t* source =
            zip_source_buffer(archive.get(), file.bytes.data(), file.bytes.size(), 0);
        return zip_file_add(archive.get(), file.name.c_str(), source, ZIP_FL_ENC_GUESS) >= 0;
    };
    zip_stat_t written{};
    if (!archive || !std::ranges::all_of(files, add) || zip_close(archive.release()) != 0 ||
        zip_source_stat(memory.get(), &written) != 0 || zip_source_open(memory.get()) != 0) {
        throw std::runtime_error("the zip cannot be made. Check that there is memory for it.");
    }
    std::string bytes(static_cast<std::size_t>(written.size), '\0');
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace flakfall
