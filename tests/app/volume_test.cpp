#include "app/volume.hpp"
#include "platform/audio/mixdown.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cstdint>

using namespace flakfall;

TEST_CASE("every step of two volumes together is heard, and is louder than the step below") {
    const auto level_at = [](int master, int own) {
        const float gain = app::gain_of_volume(master) * app::gain_of_volume(own);
        std::array<std::int16_t, 2> samples{2000, 2000}; // As quiet as the music.
        platform::Mixdown mixdown;
        mixdown.add(samples, {gain, gain});
        mixdown.finish(samples);
        return samples[0];
    };
    CHECK(level_at(100, 100) == 2000);
    CHECK(level_at(0, 100) == 0);
    CHECK(level_at(10, 10) > 10);
    for (int master = 10; master <= 100; master += 10) {
        for (int own = 10; own <= 100; own += 10) {
            CHECK(level_at(master, own) > 1.25 * level_at(master, own - 10));
        }
    }
}
