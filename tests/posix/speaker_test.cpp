#include "core/utf8.hpp"
#include "platform/sdl.hpp"
#include "platform/speaker.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

using namespace flakfall;

namespace {

std::string little_endian(std::uint32_t number, int bytes) {
    std::string text;
    for (int at = 0; at < bytes; ++at) {
        text += static_cast<char>(number >> (8 * at));
    }
    return text;
}

/// Mono, with every sample at 16,384.
std::string steady_wav(std::uint32_t rate, std::uint32_t samples,
                       std::optional<std::uint32_t> claimed_bytes = {}) {
    const std::uint32_t bytes = claimed_bytes.value_or(2 * samples);
    std::string wav = "RIFF" + little_endian(bytes + 36, 4) + "WAVEfmt " + little_endian(16, 4) +
                      little_endian(1, 2) + little_endian(1, 2) + little_endian(rate, 4) +
                      little_endian(2 * rate, 4) + little_endian(2, 2) + little_endian(16, 2) +
                      "data" + little_endian(bytes, 4);
    for (std::uint32_t sample = 0; sample < samples; ++sample) {
        wav += little_endian(16'384, 2);
    }
    return wav;
}

/// Silence at the lowest rate: 72 bytes for every 72 ms.
std::string silent_mp3(int seconds) {
    const std::string frame = "\xff\xe3\x18\xc0" + std::string(68, '\0');
    std::string mp3;
    for (int count = 0; count < seconds * 1000 / 72; ++count) {
        mp3 += frame;
    }
    return mp3;
}

struct SoundFolder {
    MediaFile write(const std::string& name, const std::string& bytes) const {
        return {folder.write(name, bytes), {}, bytes.size()};
    }

    TempFolder folder;
};

/// A speaker whose device is a file.
struct CapturedSpeaker : SoundFolder {
    CapturedSpeaker() {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
        capture_in("first.raw");
        speaker.emplace(Speaker::Output::device);
        const MediaFiles files{{steady, write("steady.wav", steady_wav(44'100, 44'100))}};
        speaker->use({{}, files, files, {}, {}});
    }

    void capture_in(const std::string& name) {
        capture = folder.path() / name;
        SDL_setenv("SDL_DISKAUDIOFILE", to_utf8(capture).c_str(), 1);
    }

    /// Waits until the device has been given that level. The limit only ends a test that would
    /// hang.
    bool reaches(std::int16_t left, std::int16_t right) const {
        const std::string frame = little_endian(static_cast<std::uint16_t>(left), 2) +
                                  little_endian(static_cast<std::uint16_t>(right), 2);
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
    std::optional<Speaker> speaker;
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
    const auto update = [&] {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
        speaker->update(10);
        speaker->loop_music(steady, 0.5F);
    };
    capture_in("later/second.raw");
    update();
    SDL_Event loss{};
    loss.adevice.type = SDL_AUDIODEVICEREMOVED;
    loss.adevice.which = 1;
    SDL_PushEvent(&loss);
    update();
    speaker->play({steady});
    CHECK(speaker->check(MediaKind::sound, write("bad.wav", "not a sound")));
    std::filesystem::create_directory(capture.parent_path());
    update();
    CHECK(reaches(8192, 8192));
    speaker->play({steady});
    CHECK(reaches(24'576, 24'576));
}

TEST_CASE_FIXTURE(SoundFolder,
                  "a sound too long to hold is refused by its length, but is fine as music") {
    Speaker speaker{Speaker::Output::none};
    for (const MediaFile& file :
         {write("long.mp3", silent_mp3(8 * 3600)), write("long.wav", steady_wav(10, 8 * 36'000))}) {
        const std::string fault = speaker.check(MediaKind::sound, file).value_or("");
        CHECK_MESSAGE(
            (fault.starts_with("it lasts 8 h 0 min") || fault.starts_with("it lasts 7 h 59 min")),
            fault);
        CHECK(contains(fault, "the limit is 6 h 45 min 47 s, so shorten it"));
    }
    CHECK_FALSE(speaker.check(MediaKind::music, {folder.path() / "long.mp3"}));
}

TEST_CASE_FIXTURE(SoundFolder, "a short sound that claims to be endless still loads") {
    Speaker speaker{Speaker::Output::none};
    const MediaFile piped = write("piped.wav", steady_wav(8000, 800, 0x7fff'f000));
    CHECK(speaker.check(MediaKind::sound, piped).value_or("") == "");
    // A Xing header that counts 2^20 frames, which is 21 hours.
    const std::string cut = silent_mp3(2).replace(13, 12, "Xing\0\0\0\1\0\x10\0\0", 12);
    CHECK(speaker.check(MediaKind::sound, write("cut.mp3", cut)).value_or("") == "");
}
