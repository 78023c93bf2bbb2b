#pragma once

#include "platform/speaker.hpp"

namespace flakfall {

/// Finds out whether images, sounds and fonts can be loaded. It needs no display, and tries each
/// version of a file once.
class MediaChecker {
public:
    explicit MediaChecker(Speaker& speaker) : speaker_(speaker) {}

    /// What is wrong with the file, if anything.
    std::optional<std::string> operator()(MediaKind kind, const MediaFile& file);

private:
    struct Verdict {
        MediaFile file;
        std::optional<std::string> fault;
    };

    std::optional<std::string> try_loading(MediaKind kind, const MediaFile& file);

    Speaker& speaker_;
    std::map<std::filesystem::path, Verdict> verdicts_;
};

} // namespace flakfall
