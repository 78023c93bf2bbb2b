#include "platform/audio/speaker.hpp"

#include "platform/audio/mixdown.hpp"
#include "platform/audio/music_layers.hpp"
#include "platform/audio/sound.hpp"
#include "platform/audio/sound_check.hpp"
#include "platform/audio/sound_device.hpp"
#include "platform/audio/voices.hpp"
#include "platform/os/host.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>

#include <atomic>
#include <future>
#include <map>
#include <memory>
#include <span>
#include <utility>

namespace flakfall::platform {
namespace {

constexpr int music_fade_ms = 700;
constexpr double seconds_between_openings = 3;

std::vector<Samples> decode_layers(const std::vector<MediaFile>& files) {
    std::vector<Samples> loops(files.size());
    std::ranges::transform(files, loops.begin(), decode_sound);
    return loops;
}

struct HeldSound {
    MediaFile file;
    std::shared_ptr<const Sound> sound{};

    bool is_here() const { return sound || has_arrived(file.path); }

    const std::shared_ptr<const Sound>& decoded() {
        if (!sound) {
            sound = std::make_shared<const Sound>(compacted(decode_sound(file)));
        }
        return sound;
    }
};

/// The state shared with the audio thread. The stream that SDL_mixer mixes holds only the music.
struct MixerState {
    Mixdown mixdown;
    Voices voices;
    std::atomic<float> music_gain = 0;
    MusicLayers layers;
};

std::span<std::int16_t> samples_in(void* stream, int bytes) {
    return {static_cast<std::int16_t*>(stream),
            static_cast<std::size_t>(bytes) / sizeof(std::int16_t)};
}

void SDLCALL finish_mix(void* shared, Uint8* stream, int bytes) {
    MixerState& mixer = *static_cast<MixerState*>(shared);
    const float gain = mixer.music_gain;
    mixer.mixdown.add(samples_in(stream, bytes), {gain, gain});
    if (Mix_PlayingMusic() == 0) {
        mixer.layers.rewind();
    } else if (Mix_PausedMusic() == 0) {
        mixer.layers.mix(mixer.mixdown, samples_in(stream, bytes).size(), gain);
    }
    mixer.voices.mix(mixer.mixdown, samples_in(stream, bytes).size());
    mixer.mixdown.finish(samples_in(stream, bytes));
}

} // namespace

struct Speaker::Parts {
    bool open(const char* driver) {
        close();
        device = std::make_unique<SoundDevice>(driver);
        return device->is_open();
    }

    void open_audible() {
        audible = open(nullptr);
        if (audible) {
            has_been_audible = true;
            Mix_SetPostMix(finish_mix, &mixer);
        }
    }

    /// Opens a dummy device if no device is open, because SDL_mixer decodes files only while one
    /// is.
    bool open_for_decoding() { return (device && device->is_open()) || open("dummy"); }

    /// Decodes one of the sounds that have yet to be, so that the start waits for none.
    void decode_next_sound() {
        if (audible && !undecoded.empty()) {
            if (const auto sound = sounds.find(undecoded.back()); sound != sounds.end()) {
                if (!sound->second.is_here()) {
                    return;
                }
                sound->second.decoded();
            }
            undecoded.pop_back();
        }
    }

    /// Decodes the playing piece's layers in the background, and mixes them in when they are ready.
    void keep_layers_ready(Name piece) {
        if (decoding.valid()) {
            if (decoding.wait_for(std::chrono::seconds{0}) != std::future_status::timeout) {
                std::vector<Samples> loops = decoding.get();
                if (!layer_files.empty()) {
                    mixer.layers.use(std::move(loops));
                }
            }
            return;
        }
        std::vector<MediaFile> wanted;
        for (const Name layer : music_layers[piece]) {
            wanted.push_back(music_files[layer]);
        }
        const auto is_here = [](const MediaFile& file) { return has_arrived(file.path); };
        if (wanted != layer_files && std::ranges::all_of(wanted, is_here)) {
            layer_files = wanted;
            mixer.layers.use({});
            decoding = std::async(in_background(), decode_layers, wanted);
        }
    }

    void close() {
        decoding = {}; // Waits for the decoder, which needs the device.
        layer_files.clear();
        if (std::exchange(audible, false)) {
            Mix_HaltMusic(); // Freeing music waits for a fade to end.
            Mix_SetPostMix(nullptr, nullptr);
        }
        music.reset();
        playing = {};
        device.reset();
    }

    MixerState mixer; ///< Outlives the device, whose thread uses it.
    std::unique_ptr<SoundDevice> device;
    bool audible = false;
    bool wants_device = false;
    bool has_been_audible = false;
    double seconds_to_next_opening = seconds_between_openings;
    std::map<Name, HeldSound> sounds;
    std::vector<Name> undecoded;
    MediaFiles music_files;
    std::map<Name, std::vector<Name>> music_layers;
    std::vector<MediaFile> layer_files;
    std::future<std::vector<Samples>> decoding;
    MediaFile playing;
    MediaFile streamed; ///< The file that `music` reads, kept while it fades out.
    Music music;
};

Speaker::Speaker(Output output) : parts_(std::make_unique<Parts>()) {
    parts_->wants_device = output == Output::device;
    if (parts_->wants_device) {
        parts_->open_audible();
    }
    parts_->open_for_decoding(); // The first check may come from another thread.
}

Speaker::~Speaker() {
    parts_->close();
}

void Speaker::update(double seconds) {
    parts_->decode_next_sound();
    parts_->seconds_to_next_opening -= seconds;
    const bool is_heard = parts_->audible && !parts_->device->is_lost();
    // Restarting a driver can hold up a frame, so a machine that has never had sound waits for SDL
    // to announce a device. A sound server that comes back announces nothing, and must be polled.
    const bool waits = !parts_->has_been_audible && parts_->device && parts_->device->is_waiting();
    if (parts_->wants_device && !is_heard && !waits && parts_->seconds_to_next_opening <= 0) {
        parts_->seconds_to_next_opening = seconds_between_openings;
        parts_->open_audible();
    }
}

double Speaker::check(MediaKind kind, const MediaFile& file) {
    return has_arrived(file.path) && parts_->open_for_decoding() ? check_sound_file(kind, file) : 0;
}

void Speaker::use(const Media& media) {
    parts_->music_files = media.music;
    parts_->music_layers = media.music_layers;
    std::erase_if(parts_->sounds, [&](const auto& entry) {
        const auto wanted = media.sounds.find(entry.first);
        return wanted == media.sounds.end() || wanted->second != entry.second.file;
    });
    for (const auto& [name, file] : media.sounds) {
        if (parts_->sounds.try_emplace(name, HeldSound{file}).second) {
            parts_->undecoded.push_back(name);
        }
    }
}

void Speaker::play(const Cue& cue) {
    if (const auto sound = parts_->sounds.find(cue.sound);
        parts_->audible && sound != parts_->sounds.end() && sound->second.is_here()) {
        parts_->mixer.voices.play(cue, sound->second.decoded(), SDL_GetTicks64());
    }
}

void Speaker::loop_music(Name name, float volume, float danger) {
    if (!parts_->audible) {
        return;
    }
    parts_->mixer.music_gain = volume;
    parts_->mixer.layers.set_danger(danger);
    const auto found = parts_->music_files.find(name);
    const MediaFile wanted = found != parts_->music_files.end() ? found->second : MediaFile{};
    if (Mix_PlayingMusic() != 0) {
        if (wanted != parts_->playing && Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(music_fade_ms);
            parts_->mixer.layers.fade_out();
            parts_->layer_files.clear();
            parts_->playing = {};
        } else if (wanted == parts_->playing && !wanted.path.empty()) {
            parts_->keep_layers_ready(name);
        }
    } else if (wanted != parts_->playing && has_arrived(wanted.path)) {
        parts_->playing = wanted;
        parts_->music = wanted.path.empty() ? nullptr : open_music(wanted);
        parts_->streamed = wanted;
        if (parts_->music) {
            Mix_FadeInMusic(parts_->music.get(), -1, music_fade_ms);
        }
    }
}

void Speaker::pause_music(bool paused) {
    if (parts_->audible) {
        (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
    }
}

} // namespace flakfall::platform
