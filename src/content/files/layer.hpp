#pragma once

#include "content/files/file_queries.hpp"
#include "content/problem.hpp"
#include "draw/media.hpp"

namespace flakfall {

/// An image, sound or font in a layer.
struct MediaEntry {
    MediaKind kind = MediaKind::image;
    std::string name; ///< In lower case; only a font's keeps its extension.
    MediaFile file;
    int layer = 0;                ///< Given by the `MediaLibrary`.
    bool is_name_guessed = false; ///< Its zip does not say how its name is encoded.
};

/// What editors complete keys from. The game itself does not read it.
constexpr const char* schema_file = "flakfall.schema.json";

/// The files of the stock assets, or of one mod.
struct Layer {
    std::vector<MediaFile> data{};
    std::vector<MediaEntry> media{};
    std::vector<MediaFile> strays{};  ///< Files that the game has no use for.
    std::vector<MediaFile> folders{}; ///< Those that were searched, as they were just before.
    std::vector<MediaFile> paperwork{};
    /// In a zip, the folder that everything lies in, if there is one.
    std::string wrapper{};
};

/// Lists a folder shaped like assets/, a zip of one, or a single TOML file. Layer 0 is the stock
/// assets, and the only one whose links may lead out of it.
Layer scan_layer(const std::filesystem::path& root, int layer, const FileQueries& queries,
                 Problems& problems);

/// By its kind: a folder, a zip or a TOML file.
bool is_mod(const std::filesystem::path& path);
bool is_zip(const std::filesystem::path& path);

/// What editors, archivers and file managers leave lying about.
bool is_litter(const std::filesystem::path& path);

/// Notes for people, which a mod may carry without the game reading them.
bool is_paperwork(const std::filesystem::path& path);

std::string_view folder_of(MediaKind kind);
std::string_view word_for(MediaKind kind);

/// With their dots. Of two files with one name, the earlier extension is used.
const std::vector<std::string_view>& extensions_of(MediaKind kind);

} // namespace flakfall
