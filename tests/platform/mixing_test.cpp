#include "platform/audio/limiter.hpp"
#include "platform/audio/mixdown.hpp"
#include "platform/audio/music_layers.hpp"
#include "platform/audio/voices.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("the mixdown sums each side as it is, and never lets loud sound clip") {
    platform::Mixdown mixdown;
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
    CHECK(std::ranges::min(samples) >= -platform::Limiter::ceiling);
    CHECK(std::ranges::max(samples) < -28000);
}

TEST_CASE("a small sound never cuts off an important one") {
    const std::array voices{platform::Voice{true, Name{"alarm"}, 9, 0},
                            platform::Voice{true, Name{"pop"}, 3, 100},
                            platform::Voice{true, Name{"pop"}, 3, 50}};
    CHECK((platform::choose_voice(voices, {.sound = Name{"pop"}, .priority = 3}, 500) == 2));
    CHECK_FALSE(platform::choose_voice(voices, {.sound = Name{"tick"}, .priority = 2}, 500));
    CHECK_FALSE(platform::choose_voice(voices, {.sound = Name{"pop"}, .priority = 3}, 105));
}

TEST_CASE("a voice plays its sound at any pitch from the one copy, and lets go of it at the end") {
    const auto ramp = std::make_shared<const platform::Sound>(
        platform::compacted({0, 0, 100, -100, 200, -200, 300, -300, 400, -400}));
    const auto played_at = [&](int semitones) {
        platform::Voices voices;
        voices.play({.semitones = semitones}, ramp, 0);
        CHECK(ramp.use_count() == 2);
        platform::Mixdown mixdown;
        platform::Samples heard(6);
        voices.mix(mixdown, heard.size());
        mixdown.finish(heard);
        voices.mix(mixdown, 100);
        CHECK(ramp.use_count() == 1);
        return heard;
    };
    CHECK(played_at(0) == platform::Samples{0, 0, 100, -100, 200, -200});
    CHECK(played_at(-12) == platform::Samples{0, 0, 50, -50, 100, -100});
    CHECK(played_at(12) == platform::Samples{0, 0, 200, -200, 0, 0});
}

TEST_CASE("a sound whose channels are alike is kept as one, and heard on both") {
    const auto sound = std::make_shared<const platform::Sound>(
        platform::compacted({0, 0, 100, 100, 200, 200, 0, 0}));
    CHECK(sound->samples.size() == 4);
    platform::Voices voices;
    voices.play({.semitones = -12}, sound, 0);
    platform::Mixdown mixdown;
    platform::Samples heard(6);
    voices.mix(mixdown, heard.size());
    mixdown.finish(heard);
    CHECK(heard == platform::Samples{0, 0, 50, 50, 100, 100});
}

TEST_CASE("music's layers join one by one with the danger, in step with the piece") {
    platform::MusicLayers layers;
    const auto play = [&](int buffers) {
        std::vector<std::int16_t> samples(1000);
        for (platform::Mixdown mixdown; buffers > 0; --buffers) {
            layers.mix(mixdown, samples.size(), 1);
            mixdown.finish(samples);
        }
        return std::array{samples[0], samples[2], samples[4]};
    };
    using Heard = std::array<std::int16_t, 3>;
    play(2); // The piece began before they were decoded.
    layers.use({{100, 100, 200, 200, 300, 300}, {1000, 1000}});
    CHECK(play(1) == Heard{});

    layers.set_danger(0.5F);
    CHECK(play(298) == Heard{100, 200, 300});
    layers.set_danger(1);
    CHECK(play(301) == Heard{1300, 1100, 1200});
    layers.rewind();
    CHECK(play(1) == Heard{1100, 1200, 1300});
    layers.fade_out();
    CHECK(play(50) == Heard{});
}
