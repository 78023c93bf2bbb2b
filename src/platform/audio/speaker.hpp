#pragma once

#include "draw/cue.hpp"
#include "draw/media.hpp"

#include <memory>

namespace flakfall::platform {

/// Plays cues. Without a sound device it is silent, and can still check files. One at a time.
class Speaker {
public:
    enum class Output { device, none };

    explicit Speaker(Output output);
    ~Speaker();

    /// The length of a sound or music file in seconds, or 0 while it is being downloaded. Throws a
    /// `PlatformError` if the file cannot be played.
    double check(MediaKind kind, const MediaFile& file);

    /// Call it every frame. Whenever the speaker has no device, it looks for one.
    void update(double seconds);

    void use(const Media& media);
    void play(const Cue& cue);

    /// Call it every frame. When the name changes, the old piece fades out and the new one in.
    /// `danger`, from 0 to 1, brings in its layers.
    void loop_music(Name name, float volume, float danger = 0);
    void pause_music(bool paused);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace flakfall::platform
