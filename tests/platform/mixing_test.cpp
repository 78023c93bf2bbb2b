#include "platform/limiter.hpp"
#include "platform/voices.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("the limiter restores quiet sound and never lets loud sound clip") {
    Limiter limiter;
    std::vector<std::int16_t> quiet(64, 1000);
    limiter.process(quiet);
    CHECK(quiet.back() == 4000);
    std::vector<std::int16_t> loud(64, -32768);
    limiter.process(loud);
    CHECK(std::ranges::min(loud) >= -Limiter::ceiling);
    CHECK(std::ranges::max(loud) < -28000);
}

TEST_CASE("a small sound never cuts off an important one") {
    const std::array voices{Voice{true, Name{"alarm"}, 9, 0}, Voice{true, Name{"pop"}, 3, 100},
                            Voice{true, Name{"pop"}, 3, 50}};
    CHECK((choose_voice(voices, {.sound = Name{"pop"}, .priority = 3}, 500) == 2));
    CHECK_FALSE(choose_voice(voices, {.sound = Name{"tick"}, .priority = 2}, 500));
    CHECK_FALSE(choose_voice(voices, {.sound = Name{"pop"}, .priority = 3}, 105));
}
