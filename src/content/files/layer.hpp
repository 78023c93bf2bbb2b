#pragma once

#include "content/files/file_queries.hpp"
#include "content/problem.hpp"
#include "draw/media.hpp"

namespace flakfall {

/// An image, sound or font in a layer.
struct MediaEntry {
    MediaKind kind = MediaKind::image;
    std::string name; ///< The file's name as a `name_key`. Only a font's keeps its extension.
    MediaFile file;
    int layer = 0; ///< The layer's number, set by `MediaLibrary::add`.
    /// The file is from a zip that does not say how names are encoded.
    bool is_name_guessed = false;
};

/// The JSON schema from which editors complete keys. The game itself does not read it.
constexpr const char* schema_file = "flakfall.schema.json";

/// The files of the stock assets, or of one mod.
struct Layer {
    std::vector<MediaFile> data{};
    std::vector<MediaEntry> media{};
    std::vector<MediaFile> strays{}; ///< Files that the game has no use for.
    /// The folders that were scanned, with their times from just before the scan.
    std::vector<MediaFile> folders{};
    std::vector<MediaFile> paperwork{};
    /// In a zip, the folder that everything lies in, if there is one.
    std::string wrapper{};
};

/// Lists a folder shaped like assets/, a zip of one, or a single TOML file. Layer 0 is the stock
/// assets, and the only one whose links may lead out of it.
Layer scan_layer(const std::filesystem::path& root, int layer, const FileQueries& queries,
                 Problems& problems);

/// Whether a path could be a mod: a folder, a zip or a TOML file.
bool is_mod(const std::filesystem::path& path);
bool is_zip(const std::filesystem::path& path);

/// Whether a file is a leftover of an editor, an archiver or a file manager.
bool is_litter(const std::filesystem::path& path);

/// Whether a file is a readme, licence, preview or the like, which a mod may carry unused.
bool is_paperwork(const std::filesystem::path& path);

std::string_view folder_of(MediaKind kind);
std::string_view word_for(MediaKind kind);

/// The file extensions of a kind of media, with their dots. Of two files with one name, the one
/// with the earlier extension is used.
const std::vector<std::string_view>& extensions_of(MediaKind kind);

} // namespace flakfall
