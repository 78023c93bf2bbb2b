#include "platform/files/files.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/native_files.hpp"

#include <algorithm>
#include <cerrno>

namespace flakfall::platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, const std::string& verb,
                       std::error_code error = {errno, std::generic_category()}) {
    throw PlatformError(to_utf8(path) + " cannot be " + verb + ": " + error.message());
}

OpenFile create(const fs::path& path, Opening how = Opening::write) {
    std::error_code error;
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path(), error);
    }
    if (error) {
        fail(path.parent_path(), "made", error);
    }
    OpenFile file{open_native(path, how)};
    if (!file) {
        fail(path, "written");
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
        fail(path, "read", error);
    }
    if (size > most_mebibytes << 20) {
        throw PlatformError(to_utf8(path) + " is larger than " + std::to_string(most_mebibytes) +
                            " MiB");
    }
    const OpenFile file{open_native(path, Opening::read)};
    if (!file) {
        fail(path, "read");
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
        if (std::ferror(file.get()) != 0) {
            fail(path, "read");
        }
        throw PlatformError(to_utf8(path) + " cannot be read: it ends before its stated size");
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
            fail(path, "followed", std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status before = fs::status(path, error);
    if (fs::exists(before) && !fs::is_regular_file(before)) {
        throw PlatformError(to_utf8(path) + " is not an ordinary file, and is left as it is");
    }
    const fs::path target = behind_links(path);
    const fs::path temporary = fs::path{target} += ".tmp";
    if (const std::error_code cause = write_through(create(temporary), bytes)) {
        fs::remove(temporary, error);
        fail(path, "written", cause);
    }
    if (fs::exists(before)) {
        fs::permissions(temporary, before.permissions(), error);
    }
    if (const std::error_code cause = rename_over(temporary, target)) {
        fail(path, "replaced", cause);
    }
    sync_folder(target.parent_path());
}

void append_to_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const bool is_new = !fs::exists(path, error);
    if (const std::error_code cause = write_through(create(path, Opening::append), bytes)) {
        fail(path, "written", cause);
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
        fail(folder, "made", error);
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
        throw PlatformError(to_utf8(path) + " exists and is not " + std::string{kind} +
                            ", so it is left as it is. Choose another name.");
    }
}

OpenFile lock_file(const fs::path& path) {
    OpenFile file = create(path, Opening::append);
    if (fails_to_lock(file.get(), true)) {
        fail(path, "locked");
    }
    return file;
}

OpenFile try_lock_file(const fs::path& path) {
    OpenFile file = create(path, Opening::append);
    return fails_to_lock(file.get(), false) ? nullptr : std::move(file);
}

} // namespace flakfall::platform
