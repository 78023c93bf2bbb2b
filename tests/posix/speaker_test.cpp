#include "core/utf8.hpp"
#include "platform/audio/speaker.hpp"
#include "platform/sdl.hpp"
#include "support/sound_files.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

using namespace flakfall;

namespace {

/// A speaker whose device is a file.
struct CapturedSpeaker : SoundFolder {
    explicit CapturedSpeaker(const char* driver = "disk", const char* file = "first.raw") {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
        capture_in(file);
        speaker.emplace(platform::Speaker::Output::device);
        const MediaFiles files{{steady, write("steady.wav", steady_wav(44'100, 44'100))}};
        speaker->use({{}, files, files, {}, {}});
    }

    /// Ten seconds pass, with music at half volume.
    void update() {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
        speaker->update(10);
        speaker->loop_music(steady, 0.5F);
    }

    void capture_in(const std::string& name) {
        capture = folder.path() / name;
        SDL_setenv("SDL_DISKAUDIOFILE", to_utf8(capture).c_str(), 1);
    }

    /// Waits until the device has been given that level. The limit only ends a test that would
    /// hang.
    bool reaches(std::int16_t left, std::int16_t right) const {
        const std::string frame = lowest_byte_first(static_cast<std::uint16_t>(left), 2) +
                                  lowest_byte_first(static_cast<std::uint16_t>(right), 2);
        for (int tries = 0; tries < 3000; ++tries) {
            if (contains(read_whole(capture), frame + frame)) {
                return true;
            }
            SDL_Delay(10);
        }
        return false;
    }

    Name steady{"steady"};
    std::filesystem::path capture;
    std::optional<platform::Speaker> speaker;
};

} // namespace

TEST_CASE_FIXTURE(CapturedSpeaker,
                  "quiet music and a quiet sound reach the device at their levels") {
    speaker->loop_music(steady, 0.002F);
    CHECK(reaches(33, 33));
    speaker->loop_music(steady, 0);
    speaker->play({.sound = steady, .volume = 0.003F, .pan = 0.5F});
    CHECK(reaches(25, 49));
}

TEST_CASE_FIXTURE(CapturedSpeaker, "a lost device is opened again when it is back, and plays on") {
    capture_in("later/second.raw");
    update();
    SDL_Event loss{};
    loss.adevice.type = SDL_AUDIODEVICEREMOVED;
    loss.adevice.which = 1;
    SDL_PushEvent(&loss);
    update();
    speaker->play({steady});
    CHECK_THROWS_AS(speaker->check(MediaKind::sound, write("bad.wav", "not a sound")),
                    platform::PlatformError);
    std::filesystem::create_directory(capture.parent_path());
    update();
    CHECK(reaches(8192, 8192));
    speaker->play({steady});
    CHECK(reaches(24'576, 24'576));
}

TEST_CASE("with no device at the start, one that is connected later plays music and sounds") {
    CapturedSpeaker rig{"disk", "later/headphones.raw"};
    rig.update();
    rig.speaker->play({rig.steady});
    std::filesystem::create_directory(rig.capture.parent_path());
    rig.update();
    CHECK_FALSE(std::filesystem::exists(rig.capture)); // The driver is not started over and over.

    SDL_Event connection{};
    connection.adevice.type = SDL_AUDIODEVICEADDED;
    SDL_PushEvent(&connection);
    rig.update();
    CHECK(rig.reaches(8192, 8192));
    rig.speaker->play({rig.steady});
    CHECK(rig.reaches(24'576, 24'576));
}

TEST_CASE("with no sound driver at the start, one that runs later plays") {
    CapturedSpeaker rig{"absent"};
    rig.update();
    CHECK(rig.reaches(8192, 8192));
}
