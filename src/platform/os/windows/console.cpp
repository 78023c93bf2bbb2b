#include "platform/os/console.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"

#include <windows.h>

namespace flakfall::platform {
namespace {

bool is_connected(HANDLE stream) {
    return stream != nullptr && GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return GetConsoleMode(stream, &mode) != 0;
}

/// Writes to a standard stream. A console gets UTF-16, whatever its code page; a file or a pipe
/// gets the bytes, as on Linux.
bool write_to(DWORD which, std::string_view text) {
    HANDLE stream = GetStdHandle(which);
    const auto bytes = static_cast<int>(text.size());
    DWORD written = 0;
    if (!is_console(stream)) {
        return WriteFile(stream, text.data(), static_cast<DWORD>(bytes), &written, nullptr) != 0;
    }
    std::wstring wide(text.size(), L'\0');
    const int units = MultiByteToWideChar(CP_UTF8, 0, text.data(), bytes, wide.data(), bytes);
    return WriteConsoleW(stream, wide.data(), static_cast<DWORD>(units), &written, nullptr) != 0;
}

} // namespace

std::vector<std::string> program_arguments(int /*argc*/, const char* const* /*argv*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(to_utf8(words[index]));
    }
    LocalFree(words);
    return arguments;
}

/// Attaches to the parent process's console, if there is one, as the game has none of its own.
void connect_standard_streams() {
    const std::pair<DWORD, HANDLE> given[]{{STD_OUTPUT_HANDLE, GetStdHandle(STD_OUTPUT_HANDLE)},
                                           {STD_ERROR_HANDLE, GetStdHandle(STD_ERROR_HANDLE)}};
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [which, stream] : given) {
        if (is_connected(stream) && GetFileType(stream) != FILE_TYPE_CHAR) {
            SetStdHandle(which, stream);
        }
    }
}

void survive_broken_pipes() {} // On Windows, writing to a broken pipe merely fails.

void print_error(std::string_view text) {
    if (!text.empty()) {
        write_to(STD_ERROR_HANDLE, text);
    }
}

void print_output(std::string_view text) {
    if (!text.empty() && !write_to(STD_OUTPUT_HANDLE, text)) {
        throw PlatformError("the output cannot be written: " +
                            std::system_category().message(static_cast<int>(GetLastError())) +
                            ". Check where it is sent, and the free space there.");
    }
}

bool errors_go_to_terminal() {
    return is_console(GetStdHandle(STD_ERROR_HANDLE));
}

bool errors_go_unread() {
    return !is_connected(GetStdHandle(STD_ERROR_HANDLE));
}

} // namespace flakfall::platform
