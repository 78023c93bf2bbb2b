#include "platform/speaker.hpp"

#include "core/utf8.hpp"
#include "platform/limiter.hpp"
#include "platform/sdl.hpp"
#include "platform/sound.hpp"
#include "platform/voices.hpp"

#include <SDL_mixer.h>

#include <array>

namespace flakfall {
namespace {

constexpr int sample_rate = 44'100;

constexpr int buffer_frames = 512;
constexpr int voice_count = 24;
constexpr std::uintmax_t most_sound_bytes = 32 << 20;

constexpr int music_fade_ms = 700;

using Music = Owned<Mix_Music, Mix_FreeMusic>;

/// An open mixer. A null driver is whichever SDL prefers.
class Device {
public:
    explicit Device(const char* driver) {
        if (driver != nullptr) {
            SDL_SetHintWithPriority("SDL_AUDIODRIVER", driver, SDL_HINT_OVERRIDE);
            SDL_setenv("SDL_AUDIODRIVER", driver, 1); // SDL before 2.0.22 has no such hint.
        }
        started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        open_ = started_ && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, stereo, buffer_frames,
                                                nullptr, 0) == 0;
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        if (open_) {
            Mix_CloseAudio();
        }
        Mix_Quit();
        if (started_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    bool is_open() const { return open_; }

private:
    bool started_ = false;
    bool open_ = false;
};

Music open_music(const MediaFile& file) {
    return Music{Mix_LoadMUS_RW(SDL_RWFromFile(to_utf8(file.path).c_str(), "rb"), 1)};
}

void limit(void* limiter, Uint8* stream, int bytes) {
    static_cast<Limiter*>(limiter)->process(
        {static_cast<std::int16_t*>(static_cast<void*>(stream)),
         static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
}

} // namespace

struct Speaker::Parts {
    Limiter limiter; ///< Outlives the device, whose thread uses it.
    std::optional<Device> device;
    bool audible = false;
    std::map<Name, Sound> sounds;
    std::map<std::filesystem::path, Sound> checked; ///< Kept for `use`, which need not decode them.
    std::array<Voice, voice_count> voices{};
    MediaFiles music_files;
    MediaFile playing;
    Music music;
};

Speaker::Speaker(Output output) : parts_(std::make_unique<Parts>()) {
    parts_->audible = output == Output::device && parts_->device.emplace(nullptr).is_open();
    if (parts_->audible) {
        Mix_AllocateChannels(voice_count);
        Mix_SetPostMix(limit, &parts_->limiter);
    } else if (!parts_->device.emplace("dummy").is_open()) {
        parts_->device.reset();
    }
}

Speaker::~Speaker() {
    if (parts_->audible) {
        Mix_HaltMusic(); // Freeing music waits for a fade to end.
    }
}

std::optional<std::string> Speaker::check(MediaKind kind, const MediaFile& file) {
    if (file.bytes > most_sound_bytes) {
        return "it is larger than " + std::to_string(most_sound_bytes >> 20) + " MiB";
    }
    const auto decodes = [&] {
        Sound sound{file};
        const bool decoded = sound.is_decoded();
        if (decoded && parts_->audible) {
            parts_->checked.insert_or_assign(file.path, std::move(sound));
        }
        return decoded;
    };
    if (parts_->device && (kind == MediaKind::music ? !open_music(file) : !decodes())) {
        return std::string{"it is damaged, or not a sound: "} + SDL_GetError();
    }
    return std::nullopt;
}

void Speaker::use(const Media& media) {
    if (!parts_->audible) {
        return;
    }
    parts_->music_files = media.music;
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
    if (chunk == nullptr) {
        return;
    }
    for (std::size_t index = 0; index < parts_->voices.size(); ++index) {
        parts_->voices[index].busy = Mix_Playing(static_cast<int>(index)) != 0;
    }
    if (const auto index = choose_voice(parts_->voices, cue, SDL_GetTicks64())) {
        parts_->voices[*index] = {true, cue.sound, cue.priority, SDL_GetTicks64()};
        const auto channel = static_cast<int>(*index);
        const auto side = [&](float pan) {
            return static_cast<Uint8>(255 * cue.volume * std::clamp(1 + pan, 0.0F, 1.0F));
        };
        Mix_HaltChannel(channel);
        Mix_Volume(channel, static_cast<int>(MIX_MAX_VOLUME / Limiter::headroom));
        Mix_SetPanning(channel, side(-cue.pan), side(cue.pan));
        Mix_PlayChannel(channel, chunk, 0);
    }
}

void Speaker::loop_music(Name name, float volume) {
    if (!parts_->audible) {
        return;
    }
    Mix_VolumeMusic(static_cast<int>(volume * MIX_MAX_VOLUME / Limiter::headroom));
    const auto found = parts_->music_files.find(name);
    const MediaFile wanted = found != parts_->music_files.end() ? found->second : MediaFile{};
    if (Mix_PlayingMusic() != 0) {
        if (wanted != parts_->playing && Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(music_fade_ms);
            parts_->playing = {};
        }
    } else if (wanted != parts_->playing) {
        parts_->playing = wanted;
        parts_->music = wanted.path.empty() ? nullptr : open_music(wanted);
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
