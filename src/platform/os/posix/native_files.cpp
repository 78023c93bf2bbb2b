#include "platform/files/native_files.hpp"

#include "platform/files/files.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace flakfall::platform {

namespace fs = std::filesystem;

std::FILE* open_native(const fs::path& path, Opening how) {
    return std::fopen(path.c_str(), how == Opening::read    ? "rb"
                                    : how == Opening::write ? "wb"
                                                            : "ab");
}

std::FILE* open_null_device() {
    return open_native("/dev/null", Opening::read);
}

bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void sync_folder(const fs::path& folder) {
    if (const OpenFile opened{open_native(folder.empty() ? "." : folder, Opening::read)}) {
        reach_disk(opened.get());
    }
}

bool fails_to_lock(std::FILE* file, bool waits) {
    int result = 0;
    do {
        result = flock(fileno(file), LOCK_EX | (waits ? 0 : LOCK_NB));
    } while (result != 0 && errno == EINTR);
    return result != 0 && errno == EWOULDBLOCK;
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

fs::file_time_type time_written(const fs::path& path) {
    std::error_code error;
    return fs::last_write_time(path, error);
}

bool is_native_link(const fs::path& path) {
    std::error_code error;
    return fs::is_symlink(path, error);
}

fs::path native_real_path(const fs::path& path) {
    std::error_code error;
    return fs::canonical(path, error);
}

} // namespace flakfall::platform
