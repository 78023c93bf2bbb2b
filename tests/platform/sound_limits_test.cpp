#include "platform/media/media_checker.hpp"
#include "support/loading.hpp"
#include "support/sound_files.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

namespace {

struct SoundTrials : SoundFolder {
    /// Empty if the file can be used.
    std::string fault_of(MediaKind kind, const std::string& bytes) {
        return platform::MediaChecker{speaker}(kind, write("tried.ogg", bytes))
            .fault.value_or(Flaw{})
            .what;
    }

    /// At ten samples a second, so that the file is small.
    void add_to_mod(const std::string& file, std::uint32_t minutes) const {
        write("mod/" + file, steady_wav(10, 600 * minutes));
    }

    Loaded load_mod() {
        Problems problems;
        auto content = load_content({project_root / "assets", {folder.path() / "mod"}, {}},
                                    std::ref(checker), problems);
        return {std::move(content), problems.describe(), problems.errors()};
    }

    platform::Speaker speaker{platform::Speaker::Output::none};
    platform::MediaChecker checker{speaker};
};

std::string sound_sample(const char* name) {
    return read_whole(project_root / "tests/fixtures/media" / name);
}

} // namespace

TEST_CASE_FIXTURE(SoundTrials,
                  "an hour is refused as a sound for its length, and is fine as music") {
    for (const std::string& hour : {silent_mp3(3601), steady_wav(100, 360'000)}) {
        const std::string fault = fault_of(MediaKind::sound, hour);
        CHECK_MESSAGE(fault.starts_with("it lasts 60"), fault);
        CHECK(fault.ends_with("minutes, and the limit for a sound is 10"));
        CHECK(fault_of(MediaKind::music, hour) == "");
    }
    CHECK(fault_of(MediaKind::sound, sound_sample("../art/eleven_minutes.ogg"))
              .starts_with("it lasts 11 minutes"));
    CHECK(fault_of(MediaKind::sound, silent_mp3(600)) == "");
}

TEST_CASE_FIXTURE(SoundTrials,
                  "a WAV that is both too long and too large is refused for its length") {
    std::string wav = steady_wav(8000, 1, 57'600'000);
    wav.resize(44 + 57'600'000);
    CHECK(fault_of(MediaKind::sound, wav).starts_with("it lasts 60 minutes"));
    CHECK(fault_of(MediaKind::music, wav) == "it is larger than 32 MiB");
}

TEST_CASE_FIXTURE(SoundTrials, "a short sound that claims to be endless still loads") {
    CHECK(fault_of(MediaKind::sound, steady_wav(8000, 800, 0x7fff'f000)) == "");
    // A Xing header that counts 2^20 frames, which is 21 hours.
    CHECK(fault_of(MediaKind::sound, silent_mp3(2).replace(13, 12, "Xing\0\0\0\1\0\x10\0\0", 12)) ==
          "");
}

TEST_CASE_FIXTURE(SoundTrials, "a format that only some systems play is refused on all") {
    using namespace std::string_literals;
    const std::string midi = "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\4\0\xff\x2f\0"s;
    std::string tracker(1084 + 1024 + 64, '\0');
    tracker.replace(1080, 4, "M.K.")[950] = 1;
    const std::string tag = "ID3\3\0\0\0\0\0\40"s + std::string(32, '\0');
    const std::string ogg = sound_sample("tone.ogg");
    const std::string two_streams = ogg.substr(0, 58) + ogg;
    for (const std::string& bytes : {midi, tracker, tag + std::string(999, 'a'), two_streams,
                                     std::string{ogg}.replace(28, 5, "\177FLAC")}) {
        for (const MediaKind kind : {MediaKind::sound, MediaKind::music}) {
            CHECK(fault_of(kind, bytes) ==
                  "it is not a WAV, an MP3, or an Ogg of Vorbis or Opus alone");
        }
    }
    CHECK(fault_of(MediaKind::sound, tag + silent_mp3(1)) == "");
}

TEST_CASE_FIXTURE(SoundTrials,
                  "all sounds together have a limit, toward which unused ones do not count") {
    for (const char* name : {"kill", "victory", "spare_a", "spare_b"}) {
        add_to_mod("sounds/" + std::string{name} + ".wav", 9);
    }
    add_to_mod("sounds/an_hour.wav", 60);
    const Loaded within = load_mod();
    REQUIRE_MESSAGE(within.content, within.report);
    const MediaFiles& held = within.content->media.sounds;
    CHECK(held.contains(Name{"victory"}));
    CHECK(held.contains(Name{"spare_a"}));
    CHECK_FALSE(held.contains(Name{"spare_b"}));
    CHECK_FALSE(held.contains(Name{"an_hour"}));

    add_to_mod("sounds/blast.wav", 10);
    add_to_mod("sounds/launch.wav", 9);
    const Loaded beyond = load_mod();
    CHECK(beyond.errors == 1);
    check_says(beyond, {"blast.wav", "all sounds together last 3", "and the limit is 30"});
}

TEST_CASE_FIXTURE(SoundTrials,
                  "a layer of music has the limit of a sound, and its piece has none") {
    add_to_mod("music/dusk.wav", 60);
    add_to_mod("music/drums.wav", 10);
    write("mod/mod.toml", "piece.dusk.layers = ['drums', 'drums', 'drums']");
    CHECK(load_mod().errors == 0);
    write("mod/mod.toml", "piece.dusk.layers = ['drums', 'drums', 'drums', 'drums']");
    check_says(load_mod(), {"40 together, and the limits are 10 and 30"});
    write("mod/mod.toml", "piece.dusk.layers = ['drums']");
    add_to_mod("music/drums.wav", 11);
    check_says(load_mod(), {"the layers drums last up to 11 minutes"});
}
