#include "platform/os/console.hpp"

#include "platform/error.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

namespace flakfall::platform {

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void connect_standard_streams() {
    // Fills each closed standard descriptor with /dev/null, as `open` takes the lowest free number.
    // Read-only, so that writing still fails.
    int file = 0;
    do {
        file = open("/dev/null", O_RDONLY);
    } while (file >= 0 && file <= STDERR_FILENO);
    if (file >= 0) {
        close(file);
    }
}

void survive_broken_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void print_error(std::string_view text) {
    if (!text.empty()) {
        std::fwrite(text.data(), 1, text.size(), stderr);
    }
}

void print_output(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw PlatformError(
            "the output cannot be written: " + std::generic_category().message(errno) +
            ". Check where it is sent, and the free space there.");
    }
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

/// The desktop file sets `FLAKFALL_ERROR_BOX`.
bool errors_go_unread() {
    const char* value = std::getenv("FLAKFALL_ERROR_BOX");
    return value != nullptr && std::string_view{value} == "1";
}

} // namespace flakfall::platform
