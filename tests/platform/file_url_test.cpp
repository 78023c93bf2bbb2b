#include "platform/files/file_url.hpp"

#include <doctest/doctest.h>
using namespace flakfall;

TEST_CASE("a file's URL escapes what means something in a URL, and keeps letters of any script") {
#ifdef _WIN32
    CHECK(platform::file_url(u8R"(C:\Users\Žoë 山田\#1 100%)") ==
          "file:///C:/Users/Žoë%20山田/%231%20100%25");
    CHECK(platform::file_url(R"(\\server\share\mods)") == "file://server/share/mods");
#else
    CHECK(platform::file_url(u8"/home/Žoë 山田/#1 100%?") ==
          "file:///home/Žoë%20山田/%231%20100%25%3F");
#endif
    CHECK(platform::file_url("mods") ==
          platform::file_url(std::filesystem::current_path()) + "/mods");
}
