#include "draw/viewport.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("a sheet is centred with bars, and the pointer maps back onto it") {
    const Viewport wide{{1280, 720}, Vec2{3000, 1440}};
    CHECK(wide.area().corner == Vec2{220, 0});
    CHECK(wide.to_sheet({220 + 200, 100}) == Vec2{100, 50});
    const Viewport tall{{1280, 720}, Vec2{640, 1000}};
    CHECK(tall.to_pixels({1280, 720}) == Vec2{640, 680});
}

TEST_CASE("a stretched sheet takes its own shape") {
    const Viewport screen{{256, 231}, Rect{{}, {1280, 720}}, 4.0F / 3 * 231 / 256};
    CHECK(screen.area().size.x == doctest::Approx(960));
    CHECK(distance(screen.to_sheet({1120, 720}), {256, 231}) < 0.01F);
}
