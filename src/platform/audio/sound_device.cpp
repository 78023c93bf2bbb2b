#include "platform/audio/sound_device.hpp"

#include "platform/os/host.hpp"

#include <SDL_mixer.h>

namespace flakfall::platform {

SoundDevice::SoundDevice(const char* driver) {
    if (driver != nullptr) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    }
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (started_) {
        SDL_AddEventWatch(watch, this);
        set_host_sample_rate(sample_rate);
        open_ = Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, stereo, sound_buffer_frames(),
                                    nullptr, 0) == 0;
    }
}

SoundDevice::~SoundDevice() {
    if (open_) {
        Mix_CloseAudio();
    }
    Mix_Quit();
    if (started_) {
        SDL_DelEventWatch(watch, this);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

int SDLCALL SoundDevice::watch(void* device, SDL_Event* event) {
    // A device that is not open has the number 0.
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0) {
        static_cast<SoundDevice*>(device)->lost_ = true;
    } else if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) {
        static_cast<SoundDevice*>(device)->connected_ = true;
    }
    return 0;
}

} // namespace flakfall::platform
