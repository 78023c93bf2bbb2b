#include "platform/error.hpp"
#include "platform/files.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("a read that is cut off is an error, and not a shorter file") {
    // Linux gives these files a size of 4096 bytes, and they hold a few.
    const std::filesystem::path shorter = "/sys/devices/system/cpu/online";
    if (std::filesystem::exists(shorter) && std::filesystem::file_size(shorter) == 4096) {
        CHECK_THROWS_WITH(read_file(shorter, 1), doctest::Contains("ends before its stated size"));
    }
    const TempFolder folder;
    CHECK(read_file(folder.write("whole", "all of it"), 1) == "all of it");
}
