#pragma once

#include "platform/audio/speaker.hpp"

#include <mutex>

namespace flakfall::platform {

/// Finds out whether images, sounds and fonts can be loaded. It needs no display, and tries each
/// version of a file once. Several threads may ask it about images.
class MediaChecker {
public:
    explicit MediaChecker(Speaker& speaker) : speaker_(speaker) {}

    MediaVerdict operator()(MediaKind kind, const MediaFile& file);

private:
    struct Trial {
        MediaFile file;
        MediaVerdict verdict;
    };

    MediaVerdict try_loading(MediaKind kind, const MediaFile& file);

    Speaker& speaker_;
    std::mutex mutex_;
    std::map<std::filesystem::path, Trial> trials_;
};

} // namespace flakfall::platform
