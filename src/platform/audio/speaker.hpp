#pragma once

#include "draw/cue.hpp"
#include "draw/media.hpp"

#include <memory>

namespace flakfall::platform {

/// Plays sounds and music. Without a sound device it is silent, and can still check files. Only one
/// `Speaker` may exist at a time.
class Speaker {
public:
    enum class Output { device, none };

    explicit Speaker(Output output);
    ~Speaker();

    /// The length of a sound or music file in seconds, or 0 while it is being downloaded. Throws a
    /// `PlatformError` if the file cannot be played.
    double check(MediaKind kind, const MediaFile& file);

    /// Looks for a sound device now and then, while there is none. Call every frame.
    void update(double seconds);

    void use(const Media& media);
    void play(const Cue& cue);

    /// Keeps a piece of music looping; call every frame. When `name` changes, the old piece fades
    /// out and the new one in. `danger`, from 0 to 1, brings in the piece's layers.
    void loop_music(Name name, float volume, float danger = 0);
    void pause_music(bool paused);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace flakfall::platform
