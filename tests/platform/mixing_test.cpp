#include "platform/limiter.hpp"
#include "platform/mixdown.hpp"
#include "platform/voices.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("the mixdown sums each side as it is, and never lets loud sound clip") {
    Mixdown mixdown;
    std::vector<std::int16_t> samples(64, 1000);
    mixdown.add(samples, {1, 0.5F});
    mixdown.add(std::span{samples}.first(2), {1, 1});
    mixdown.finish(samples);
    CHECK(std::vector(samples.begin(), samples.begin() + 4) ==
          std::vector<std::int16_t>{2000, 1500, 1000, 500});
    std::ranges::fill(samples, -32768);
    for (int voice = 0; voice < 24; ++voice) {
        mixdown.add(samples, {1, 1});
    }
    mixdown.finish(samples);
    CHECK(std::ranges::min(samples) >= -Limiter::ceiling);
    CHECK(std::ranges::max(samples) < -28000);
}

TEST_CASE("a small sound never cuts off an important one") {
    const std::array voices{Voice{true, Name{"alarm"}, 9, 0}, Voice{true, Name{"pop"}, 3, 100},
                            Voice{true, Name{"pop"}, 3, 50}};
    CHECK((choose_voice(voices, {.sound = Name{"pop"}, .priority = 3}, 500) == 2));
    CHECK_FALSE(choose_voice(voices, {.sound = Name{"tick"}, .priority = 2}, 500));
    CHECK_FALSE(choose_voice(voices, {.sound = Name{"pop"}, .priority = 3}, 105));
}
