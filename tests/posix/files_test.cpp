#include "platform/error.hpp"
#include "platform/files/files.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

using namespace flakfall;

namespace {

bool locks_are_missing = false;

} // namespace

/// Stands in for the C library's, to play a file system without locks.
extern "C" int flock(int fd, int operation) noexcept {
    errno = locks_are_missing ? ENOLCK : errno;
    return locks_are_missing ? -1 : static_cast<int>(syscall(SYS_flock, fd, operation));
}

TEST_CASE("a read that is cut off is an error, and not a shorter file") {
    // Linux gives these files a size of 4096 bytes, and they hold a few.
    const std::filesystem::path shorter = "/sys/devices/system/cpu/online";
    if (std::filesystem::exists(shorter) && std::filesystem::file_size(shorter) == 4096) {
        CHECK_THROWS_WITH(platform::read_file(shorter, 1),
                          doctest::Contains("ends before its stated size"));
    }
    const TempFolder folder;
    CHECK(platform::read_file(folder.write("whole", "all of it"), 1) == "all of it");
}

TEST_CASE("a lock keeps others out, and a file system without locks stops nobody") {
    const TempFolder folder;
    const platform::OpenFile held = platform::lock_file(folder.path() / "lock");
    CHECK_FALSE(platform::try_lock_file(folder.path() / "lock"));
    locks_are_missing = true;
    CHECK(platform::try_lock_file(folder.path() / "lock"));
    CHECK_NOTHROW(platform::lock_file(folder.path() / "lock"));
    locks_are_missing = false;
}

TEST_CASE("replacing a file keeps the links to it, and its permissions") {
    namespace fs = std::filesystem;
    const TempFolder folder;
    const fs::path link = folder.path() / "settings.json";
    const fs::path real = folder.path() / "dotfiles/real.json";
    fs::create_symlink("between", link);
    fs::create_symlink("dotfiles/real.json", folder.path() / "between");
    platform::replace_file(link, "first");
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    platform::replace_file(link, "second");
    CHECK(fs::is_symlink(link));
    CHECK(read_whole(real) == "second");
    CHECK(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

    fs::create_symlink("circle", folder.path() / "circle");
    CHECK_THROWS_AS(platform::replace_file(folder.path() / "circle", ""), platform::PlatformError);
}
