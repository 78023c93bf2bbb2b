#pragma once

#include "core/name.hpp"

#include <array>
#include <filesystem>
#include <map>

namespace flakfall {

enum class MediaKind { image, sound, music, font };
inline constexpr std::array media_kinds{MediaKind::image, MediaKind::sound, MediaKind::music,
                                        MediaKind::font};

/// One version of a file: saving it again makes another.
struct MediaFile {
    std::filesystem::path path{};
    std::filesystem::file_time_type written{};
    std::uintmax_t bytes = 0;

    friend bool operator==(const MediaFile&, const MediaFile&) = default;
};

using MediaFiles = std::map<Name, MediaFile>;

/// The file behind each name that a draw list or a cue can use.
struct Media {
    MediaFiles images;
    MediaFiles sounds;
    MediaFiles music;
    /// Paths of fonts in the assets, or bare file names to look for among the system's.
    std::vector<std::filesystem::path> regular_fonts;
    std::vector<std::filesystem::path> bold_fonts;
    std::map<Name, std::vector<Name>> music_layers{}; ///< By piece, the calmest first.
};

} // namespace flakfall
