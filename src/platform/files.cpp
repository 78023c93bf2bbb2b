#include "platform/files.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace flakfall {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* open_native(const fs::path& path, bool writing) {
    return _wfopen(path.c_str(), writing ? L"wb" : L"rb");
}
bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
bool lock(std::FILE* file, bool waits) {
    return _locking(_fileno(file), waits ? _LK_LOCK : _LK_NBLCK, 1) == 0;
}
#else
std::FILE* open_native(const fs::path& path, bool writing) {
    return std::fopen(path.c_str(), writing ? "wb" : "rb");
}
bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
bool lock(std::FILE* file, bool waits) {
    return flock(fileno(file), LOCK_EX | (waits ? 0 : LOCK_NB)) == 0;
}
#endif

[[noreturn]] void fail(const fs::path& path, const std::string& verb,
                       std::error_code error = {errno, std::generic_category()}) {
    throw PlatformError(to_utf8(path) + " cannot be " + verb + ": " + error.message());
}

OpenFile create(const fs::path& path) {
    std::error_code error;
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path(), error);
    }
    if (error) {
        fail(path.parent_path(), "made", error);
    }
    OpenFile file{open_native(path, true)};
    if (!file) {
        fail(path, "written");
    }
    return file;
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
    const OpenFile file{open_native(path, false)};
    if (!file) {
        fail(path, "read");
    }
    std::string bytes(size, '\0');
    if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
        if (std::ferror(file.get()) != 0) {
            fail(path, "read");
        }
        throw PlatformError(to_utf8(path) + " cannot be read: it ends before its stated size");
    }
    return bytes;
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
        throw PlatformError(to_utf8(path) + " is not an ordinary file, and is left as it is");
    }
    const fs::path temporary = fs::path{path} += ".tmp";
    if (OpenFile file = create(temporary);
        std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || !reach_disk(file.get())) {
        const std::error_code cause{errno, std::generic_category()};
        file.reset();
        fs::remove(temporary, error);
        fail(path, "written", cause);
    }
    fs::rename(temporary, path, error);
    if (error) {
        fail(path, "replaced", error);
    }
}

OpenFile lock_file(const fs::path& path) {
    OpenFile file = create(path);
    if (!lock(file.get(), true)) {
        fail(path, "locked");
    }
    return file;
}

OpenFile try_lock_file(const fs::path& path) {
    OpenFile file = create(path);
    return lock(file.get(), false) ? std::move(file) : nullptr;
}

bool errors_go_to_terminal() {
    return isatty(fileno(stderr)) != 0;
}

} // namespace flakfall
