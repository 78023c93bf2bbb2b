#pragma once

#include "platform/sdl.hpp"

#include <atomic>

namespace flakfall {

constexpr int sample_rate = 44'100;
constexpr int stereo = 2;

/// Keeps SDL_mixer open, with samples of 16 bits, for as long as it lives.
class SoundDevice {
public:
    /// A null driver is whichever SDL prefers.
    explicit SoundDevice(const char* driver);
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    bool is_open() const { return open_; }
    /// Whether it was unplugged, or its server has gone. It plays nothing from then on.
    bool is_lost() const { return lost_; }

private:
    static int SDLCALL watch(void* device, SDL_Event* event);

    bool started_ = false;
    bool open_ = false;
    std::atomic<bool> lost_ = false; ///< Set on SDL's threads.
};

} // namespace flakfall
