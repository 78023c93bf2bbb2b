#include "platform/files/native_files.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <chrono>
#include <string>

namespace flakfall::platform {
namespace {

namespace fs = std::filesystem;

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

/// Retries a file operation for about half a second, because virus scanners, indexers and other
/// copies of the game hold files for a moment.
template <typename Attempt>
bool with_patience(Attempt attempt) {
    constexpr DWORD longest_wait_ms = 256;
    for (DWORD wait_ms = 1; !attempt(); wait_ms *= 2) {
        const DWORD cause = GetLastError();
        if (wait_ms > longest_wait_ms ||
            (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) {
            return false;
        }
        Sleep(wait_ms);
    }
    return true;
}

int errno_of_last_error() {
    const std::error_condition cause =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    return cause.category() == std::generic_category() ? cause.value() : EIO;
}

} // namespace

std::FILE* open_native(const fs::path& path, Opening how) {
    const bool reads = how == Opening::read;
    HANDLE handle = INVALID_HANDLE_VALUE;
    if (!with_patience([&] {
            handle = CreateFileW(path.c_str(), reads ? GENERIC_READ : GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                 reads                   ? OPEN_EXISTING
                                 : how == Opening::write ? CREATE_ALWAYS
                                                         : OPEN_ALWAYS,
                                 FILE_ATTRIBUTE_NORMAL, nullptr);
            return handle != INVALID_HANDLE_VALUE;
        })) {
        errno = errno_of_last_error();
        return nullptr;
    }
    const int flags = reads ? _O_RDONLY : how == Opening::write ? _O_WRONLY : _O_WRONLY | _O_APPEND;
    return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), flags),
                   reads                   ? "rb"
                   : how == Opening::write ? "wb"
                                           : "ab");
}

std::FILE* open_null_device() {
    return open_native("NUL", Opening::read);
}

bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void sync_folder(const fs::path& /*folder*/) {} // `rename_over` writes through.

bool fails_to_lock(std::FILE* file, bool waits) {
    OVERLAPPED from_start{};
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(handle_of(file), flags, 0, 1, 0, &from_start) == 0 &&
           GetLastError() == ERROR_LOCK_VIOLATION;
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    const bool renamed = with_patience([&] {
        return MoveFileExW(from.c_str(), to.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
    return {renamed ? 0 : errno_of_last_error(), std::generic_category()};
}

/// MinGW's `last_write_time` has only whole seconds.
fs::file_time_type time_written(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file) == 0) {
        return fs::file_time_type::min();
    }
    using namespace std::chrono;
    const duration<std::int64_t, std::ratio<1, 10'000'000>> since_1601{
        std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32 |
        file.ftLastWriteTime.dwLowDateTime};
    return file_clock::from_sys(sys_days{1601y / January / 1} + since_1601);
}

/// Compares real paths, because the reparse attribute misleads: a OneDrive file has it, and a link
/// under Wine may not.
bool is_native_link(const fs::path& path) {
    if (const fs::path real = native_real_path(path); !real.empty()) {
        return real != native_real_path(path.parent_path()) / path.filename();
    }
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES &&
           (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

fs::path native_real_path(const fs::path& path) {
    const HANDLE handle =
        CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return {};
    }
    const DWORD room = GetFinalPathNameByHandleW(handle, nullptr, 0, 0);
    std::wstring name(room, L'\0');
    const DWORD length = GetFinalPathNameByHandleW(handle, name.data(), room, 0);
    CloseHandle(handle);
    name.resize(length < room ? length : 0);
    return name;
}

} // namespace flakfall::platform
