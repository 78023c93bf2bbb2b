#pragma once

#include "core/name.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>

namespace flakfall {

enum class MediaKind { image, sound, music, font };
inline constexpr std::array media_kinds{MediaKind::image, MediaKind::sound, MediaKind::music,
                                        MediaKind::font};

/// One version of a media file. A file that is saved again compares unequal.
struct MediaFile {
    std::filesystem::path path{};
    std::filesystem::file_time_type written{};
    std::uintmax_t bytes = 0;
    /// The contents of a file that is inside a zip. `path` then begins with the zip's path.
    std::shared_ptr<const std::string> unzipped{};

    friend bool operator==(const MediaFile& one, const MediaFile& other) {
        return one.path == other.path && one.written == other.written && one.bytes == other.bytes;
    }
};

struct Flaw {
    std::string what;
    std::string fix{};
};

/// The result of test-loading a media file.
struct MediaVerdict {
    std::optional<Flaw> fault{};   ///< Why the file cannot be used, if it cannot.
    std::vector<Flaw> omissions{}; ///< The features of an image that will not be drawn.
    double seconds = 0;            ///< The length of a sound or a piece of music.
};

// Sounds and the layers of music are held decoded, at 10 MiB a minute.
constexpr int most_sound_minutes = 10; ///< The limit for one sound or one layer of music.
/// The limit for all sounds together, and for all the layers of one piece of music.
constexpr int most_held_minutes = 30;

/// Encoders pad a recording, so less than a second too much does not count.
constexpr bool lasts_longer(double seconds, int minutes) {
    return seconds >= 60 * minutes + 1;
}

using MediaFiles = std::map<Name, MediaFile>;

/// The file behind each name that a draw list or a cue can use.
struct Media {
    MediaFiles images;
    MediaFiles sounds;
    MediaFiles music;
    /// Fonts in the assets, or bare file names to look for among the system's.
    std::vector<MediaFile> regular_fonts;
    std::vector<MediaFile> bold_fonts;
    std::map<Name, std::vector<Name>> music_layers{}; ///< Each piece's layers, the calmest first.
};

} // namespace flakfall
