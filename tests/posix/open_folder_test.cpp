#include "platform/os/host.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

#include <cstdlib>
#include <fstream>
using namespace flakfall;

#ifdef __linux__
TEST_CASE("a folder is opened by its URL") {
    const TempFolder programs;
    const std::filesystem::path pipe = programs.path() / "asked";
    REQUIRE(mkfifo(pipe.c_str(), S_IRWXU) == 0);
    std::filesystem::permissions(
        programs.write("xdg-open", "#!/bin/sh\necho \"$1\" >'" + pipe.string() + "'\n"),
        std::filesystem::perms::owner_all);
    const std::string search_path = std::getenv("PATH");
    setenv("PATH", programs.path().c_str(), 1);
    const bool started = platform::host_abilities().open_folder("/my mods");
    setenv("PATH", search_path.c_str(), 1);
    REQUIRE(started);
    std::string url;
    std::getline(std::ifstream{pipe}, url);
    CHECK(url == "file:///my%20mods");
}
#endif
