#include "platform/files/files.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/native_files.hpp"

#include <algorithm>
#include <cerrno>

namespace flakfall::platform {
namespace {

namespace fs = std::filesystem;

constexpr text::Phrase cannot_read = "{file} cannot be read: {cause}"_t;
constexpr text::Phrase cannot_write = "{file} cannot be written: {cause}"_t;
constexpr text::Phrase cannot_make = "{file} cannot be made: {cause}"_t;

[[noreturn]] void fail(const fs::path& path, text::Phrase phrase,
                       std::error_code error = {errno, std::generic_category()},
                       text::Arguments arguments = {}) {
    arguments.emplace_back("file", to_utf8(path));
    arguments.emplace_back("cause", error.message());
    const text::Message message{phrase, std::move(arguments)};
    throw FileError(text::in_english(message), message, error);
}

OpenFile create(const fs::path& path, Opening how = Opening::write) {
    std::error_code error;
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path(), error);
    }
    if (error) {
        fail(path.parent_path(), cannot_make, error);
    }
    OpenFile file{open_native(path, how)};
    if (!file) {
        fail(path, cannot_write);
    }
    return file;
}

std::error_code write_through(const OpenFile& file, std::string_view bytes) {
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && reach_disk(file.get());
    return written ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

} // namespace

std::optional<std::string> read_file(const fs::path& path, std::uintmax_t most_mebibytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        return std::nullopt;
    }
    if (error) {
        fail(path, cannot_read, error);
    }
    if (size > most_mebibytes << 20) {
        fail(path, "{file} is larger than {size} MiB"_t,
             std::make_error_code(std::errc::file_too_large), {{"size", most_mebibytes}});
    }
    const OpenFile file{open_native(path, Opening::read)};
    if (!file) {
        fail(path, cannot_read);
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
        if (std::ferror(file.get()) != 0) {
            fail(path, cannot_read);
        }
        fail(path, "{file} cannot be read: it ends before its stated size"_t,
             std::make_error_code(std::errc::io_error));
    }
    return bytes;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator next{folder, error}; !error && next != fs::directory_iterator{};
         next.increment(error)) {
        entries.push_back(next->path());
    }
    std::ranges::sort(entries);
    return entries;
}

fs::path behind_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; fs::is_symlink(path, error); ++links) {
        if (links == most_links) {
            fail(path, "{file} cannot be followed: {cause}"_t,
                 std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status before = fs::status(path, error);
    if (fs::exists(before) && !fs::is_regular_file(before)) {
        fail(path, "{file} is not an ordinary file, and is left as it is"_t,
             std::make_error_code(fs::is_directory(before) ? std::errc::is_a_directory
                                                           : std::errc::operation_not_supported));
    }
    const fs::path target = behind_links(path);
    const fs::path temporary = fs::path{target} += ".tmp";
    if (const std::error_code cause = write_through(create(temporary), bytes)) {
        fs::remove(temporary, error);
        fail(path, cannot_write, cause);
    }
    if (fs::exists(before)) {
        fs::permissions(temporary, before.permissions(), error);
    }
    if (const std::error_code cause = rename_over(temporary, target)) {
        fail(path, "{file} cannot be replaced: {cause}"_t, cause);
    }
    sync_folder(target.parent_path());
}

void append_to_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const bool is_new = !fs::exists(path, error);
    if (const std::error_code cause = write_through(create(path, Opening::append), bytes)) {
        fail(path, cannot_write, cause);
    }
    if (is_new) {
        sync_folder(path.parent_path());
    }
}

void make_private_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.has_relative_path() || fs::exists(folder, error)) {
        return;
    }
    make_private_folder(folder.parent_path());
    if (fs::create_directory(folder, error)) {
        fs::permissions(folder, fs::perms::owner_all, error);
    } else if (error) {
        fail(folder, cannot_make, error);
    }
}

void refuse_other_kind(const fs::path& path, std::string_view signature, std::string_view kind) {
    if (std::error_code error; !fs::is_regular_file(path, error)) {
        return;
    }
    const OpenFile file{open_native(path, Opening::read)};
    std::string start(signature.size(), '\0');
    start.resize(file ? std::fread(start.data(), 1, start.size(), file.get()) : 0);
    if (!file || !signature.starts_with(start)) {
        throw PlatformError(
            to_utf8(path) + " exists and is not " + std::string{kind} +
                ", so it is left as it is. Choose another name.",
            {"{file} is a file of another kind, so it is left as it is. Choose another name."_t,
             {{"file", to_utf8(path)}}});
    }
}

OpenFile lock_file(const fs::path& path) {
    OpenFile file = create(path, Opening::append);
    if (fails_to_lock(file.get(), true)) {
        fail(path, "{file} cannot be locked: {cause}"_t);
    }
    return file;
}

OpenFile try_lock_file(const fs::path& path) {
    OpenFile file = create(path, Opening::append);
    return fails_to_lock(file.get(), false) ? nullptr : std::move(file);
}

} // namespace flakfall::platform
