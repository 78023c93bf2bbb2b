#include "core/angle.hpp"
#include "core/clock.hpp"
#include "core/random.hpp"
#include "core/shapes.hpp"

#include <doctest/doctest.h>

#include <array>
#include <numbers>

using namespace flakfall;

TEST_CASE("angles agree with the maths library all the way round") {
    for (int tenths = -3600; tenths <= 7200; tenths += 7) {
        const float degrees = static_cast<float>(tenths) / 10;
        const double radians = degrees * std::numbers::pi / 180;
        const Vec2 direction = direction_of(degrees);
        CHECK(std::abs(direction.x - std::sin(radians)) < 1e-5);
        CHECK(std::abs(direction.y + std::cos(radians)) < 1e-5);
        CHECK(std::abs(turn_between(heading_of(direction), degrees)) < 1e-3);
    }
}

TEST_CASE("rounding agrees with the maths library, up to a million") {
    for (const float value : {0.0F, 0.49999997F, 0.5F, 1.0F, 1.49F, 2.5F, 254.6F, 999'999.5F}) {
        // In doubles: MinGW rounds the float just under a half upward.
        CHECK(whole(value) == std::lround(double{value}));
        CHECK(whole(-value) == std::lround(double{-value}));
    }
    CHECK(whole(1e30F) == 1'000'000);
    CHECK(whole(-1e30F) == -1'000'000);
}

TEST_CASE("a vector turns clockwise") {
    CHECK(rotated({0, -2}, 90) == Vec2{2, 0});
    CHECK(rotated({3, 0}, 90) == Vec2{0, 3});
}

TEST_CASE("the generator is SplitMix64, and stays within its ranges") {
    CHECK(Random{}.bits() == 0xe220a8397b1dcdaf);
    Random random{7};
    std::array<int, 3> counts{};
    for (int draw = 0; draw < 3000; ++draw) {
        ++counts.at(random.below(3));
        const float share = random.share();
        CHECK((share >= 0 && share < 1));
    }
    CHECK(std::ranges::min(counts) > 900);
}

TEST_CASE("a pick by weight never takes what has none") {
    const std::array<float, 4> weights{0, 1, 3, 0};
    const auto picked = [&](float roll) {
        return pick_by_weight(weights, roll, [](float weight) { return weight; }) - weights.data();
    };
    CHECK(picked(0) == 1);
    CHECK(picked(0.24F) == 1);
    CHECK(picked(0.26F) == 2);
    CHECK(picked(1) == 2);
}

TEST_CASE("the clock carries fractions over, and drops a stall") {
    FixedStepClock clock;
    CHECK(clock.advance(0.01) == 0);
    CHECK(clock.blend() == doctest::Approx(0.6));
    CHECK(clock.advance(0.01) == 1);
    CHECK(clock.advance(60) == 6);
}

TEST_CASE("a path touches a circle where it enters it") {
    const Circle circle{{0, 50}, 10};
    CHECK(first_touch({0, 0}, {0, 100}, circle).value_or(-1) == doctest::Approx(0.4));
    CHECK(first_touch({0, 45}, {0, 45}, circle) == 0);
    CHECK_FALSE(first_touch({0, 0}, {0, 39}, circle));
    CHECK_FALSE(first_touch({11, 0}, {11, 100}, circle));
    CHECK_FALSE(first_touch({0, 61}, {0, 100}, circle));
}
