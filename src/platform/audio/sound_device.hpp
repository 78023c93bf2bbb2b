#pragma once

#include "platform/sdl.hpp"

#include <atomic>

namespace flakfall::platform {

constexpr int sample_rate = 44'100;
constexpr int stereo = 2;

/// Keeps SDL_mixer open, with samples of 16 bits, for as long as it lives. If no device can be
/// opened, it listens for one to be connected.
class SoundDevice {
public:
    /// Opens the default device of an SDL audio driver, or of SDL's preferred driver if `driver` is
    /// null.
    explicit SoundDevice(const char* driver);
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    bool is_open() const { return open_; }
    /// Whether the device was unplugged or its sound server has gone. A lost device stays silent.
    bool is_lost() const { return lost_; }
    /// Whether the driver runs without a device to open, and none has been connected since.
    bool is_waiting() const { return started_ && !open_ && !connected_; }

private:
    static int SDLCALL watch(void* device, SDL_Event* event);

    bool started_ = false;
    bool open_ = false;
    // `lost_` and `connected_` are set on SDL's threads.
    std::atomic<bool> lost_ = false;
    std::atomic<bool> connected_ = false;
};

} // namespace flakfall::platform
