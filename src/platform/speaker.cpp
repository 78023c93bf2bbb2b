#include "platform/speaker.hpp"

#include "platform/host.hpp"
#include "platform/media_stream.hpp"
#include "platform/mixdown.hpp"
#include "platform/music_layers.hpp"
#include "platform/sdl.hpp"
#include "platform/sound.hpp"
#include "platform/sound_device.hpp"
#include "platform/voices.hpp"

#include <SDL_mixer.h>

#include <array>
#include <atomic>
#include <future>
#include <map>
#include <span>
#include <utility>

namespace flakfall {
namespace {

constexpr int voice_count = 24;
constexpr std::uintmax_t most_sound_bytes = 32 << 20;

constexpr int music_fade_ms = 700;
constexpr double seconds_between_openings = 3;

using Music = Owned<Mix_Music, Mix_FreeMusic>;

Music open_music(const MediaFile& file) {
    return Music{Mix_LoadMUS_RW(open_stream(file).release(), 1)};
}

std::vector<MusicLayers::Loop> decode_layers(const std::vector<MediaFile>& files) {
    std::vector<MusicLayers::Loop> loops;
    loops.reserve(files.size());
    for (const MediaFile& file : files) {
        loops.push_back(Sound{file}.samples());
    }
    return loops;
}

/// What the device's thread works with. SDL_mixer's channels are muted and go to the mixdown as an
/// effect, so the stream that it mixes itself holds only the music.
struct MixerState {
    Mixdown mixdown;
    std::array<StereoGain, voice_count> voice_gains{}; ///< Each is set while its channel is halted.
    std::atomic<float> music_gain = 0;
    MusicLayers layers;
};

std::span<std::int16_t> samples_in(void* stream, int bytes) {
    return {static_cast<std::int16_t*>(stream),
            static_cast<std::size_t>(bytes) / sizeof(std::int16_t)};
}

void SDLCALL mix_voice(int channel, void* stream, int bytes, void* shared) {
    MixerState& mixer = *static_cast<MixerState*>(shared);
    mixer.mixdown.add(samples_in(stream, bytes),
                      mixer.voice_gains[static_cast<std::size_t>(channel)]);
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
    mixer.mixdown.finish(samples_in(stream, bytes));
}

} // namespace

struct Speaker::Parts {
    bool open(const char* driver) {
        close();
        if (!device.emplace(driver).is_open()) {
            device.reset();
        }
        return device.has_value();
    }

    void open_audible() {
        audible = open(nullptr);
        if (audible) {
            Mix_AllocateChannels(voice_count);
            Mix_Volume(-1, 0);
            Mix_SetPostMix(finish_mix, &mixer);
        }
    }

    /// Files can only be decoded while a device is open, even if nobody hears it.
    bool open_for_decoding() { return device || open("dummy"); }

    /// The layers of the piece that is playing are decoded beside the game, and join it when ready.
    void keep_layers_ready(Name piece) {
        if (decoding.valid()) {
            if (decoding.wait_for(std::chrono::seconds{0}) != std::future_status::timeout) {
                std::vector<MusicLayers::Loop> loops = decoding.get();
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
        decoding = {}; // It needs the device.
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
    std::optional<SoundDevice> device;
    bool audible = false;
    bool began_audible = false;
    double seconds_to_next_opening = 0;
    std::map<Name, Sound> sounds;
    std::map<std::filesystem::path, Sound> checked; ///< Kept for `use`, which need not decode them.
    std::array<Voice, voice_count> voices{};
    MediaFiles music_files;
    std::map<Name, std::vector<Name>> music_layers;
    std::vector<MediaFile> layer_files;
    std::future<std::vector<MusicLayers::Loop>> decoding;
    MediaFile playing;
    MediaFile streamed; ///< By `music`, also while that fades out.
    Music music;
};

Speaker::Speaker(Output output) : parts_(std::make_unique<Parts>()) {
    if (output == Output::device) {
        parts_->open_audible();
    }
    parts_->began_audible = parts_->audible;
    parts_->open_for_decoding();
}

Speaker::~Speaker() {
    parts_->close();
}

void Speaker::update(double seconds) {
    parts_->seconds_to_next_opening -= seconds;
    const bool is_heard = parts_->audible && !parts_->device->is_lost();
    if (parts_->began_audible && !is_heard && parts_->seconds_to_next_opening <= 0) {
        parts_->seconds_to_next_opening = seconds_between_openings;
        parts_->open_audible();
    }
}

std::optional<std::string> Speaker::check(MediaKind kind, const MediaFile& file) {
    if (file.bytes > most_sound_bytes) {
        return "it is larger than " + std::to_string(most_sound_bytes >> 20) + " MiB";
    }
    if (!parts_->open_for_decoding() || !has_arrived(file.path)) {
        return std::nullopt;
    }
    if (kind == MediaKind::music) {
        return open_music(file) ? std::nullopt : std::optional{describe_undecodable()};
    }
    Sound sound{file};
    std::optional<std::string> fault = sound.fault();
    if (!fault && parts_->began_audible) {
        parts_->checked.insert_or_assign(file.path, std::move(sound));
    }
    return fault;
}

void Speaker::use(const Media& media) {
    if (!parts_->began_audible || !parts_->open_for_decoding()) {
        return;
    }
    parts_->music_files = media.music;
    parts_->music_layers = media.music_layers;
    std::erase_if(parts_->sounds, [&](const auto& entry) {
        const auto wanted = media.sounds.find(entry.first);
        return wanted == media.sounds.end() || wanted->second != entry.second.file();
    });
    for (const auto& [name, file] : media.sounds) {
        if (auto held = parts_->checked.extract(file.path); held && held.mapped().file() == file) {
            parts_->sounds.try_emplace(name, std::move(held.mapped()));
        } else {
            parts_->sounds.try_emplace(name, file);
        }
    }
    parts_->checked.clear();
}

void Speaker::play(const Cue& cue) {
    const auto sound = parts_->sounds.find(cue.sound);
    Mix_Chunk* chunk = sound != parts_->sounds.end() ? sound->second.at(cue.semitones) : nullptr;
    if (chunk == nullptr || !parts_->audible) {
        return;
    }
    for (std::size_t index = 0; index < parts_->voices.size(); ++index) {
        parts_->voices[index].busy = Mix_Playing(static_cast<int>(index)) != 0;
    }
    if (const auto index = choose_voice(parts_->voices, cue, SDL_GetTicks64())) {
        parts_->voices[*index] = {true, cue.sound, cue.priority, SDL_GetTicks64()};
        const auto channel = static_cast<int>(*index);
        const auto side = [&](float pan) { return cue.volume * std::clamp(1 + pan, 0.0F, 1.0F); };
        Mix_HaltChannel(channel);
        parts_->mixer.voice_gains[*index] = {side(-cue.pan), side(cue.pan)};
        Mix_RegisterEffect(channel, mix_voice, nullptr, &parts_->mixer);
        Mix_PlayChannel(channel, chunk, 0);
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

} // namespace flakfall
