#include "platform/window/error_box.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

using namespace flakfall;

TEST_CASE("an error box breaks long lines, and says where to find what it leaves out") {
    const std::string word(60, 'x');
    CHECK(platform::fit_to_error_box("one\n\ntwo\n") == "one\n\ntwo\n");
    CHECK(platform::fit_to_error_box(word + " " + word) == word + " \n" + word + "\n");
    const std::string cut = platform::fit_to_error_box(std::string(100'000, 'x'));
    CHECK(std::ranges::count(cut, '\n') < 20);
    CHECK(cut.ends_with("run flakfall in a terminal.\n"));
}
