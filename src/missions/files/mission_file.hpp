#pragma once

#include "content/content.hpp"
#include "content/tree/comments.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace flakfall::missions {

/// A mod that is one TOML file, as it is written there.
struct MissionFile {
    std::filesystem::path path;
    std::string text{};
    Node tree{};
    std::vector<Comment> comments{};

    /// Throws a `text::Error` if the file cannot be read, or is not TOML.
    static MissionFile read(const std::filesystem::path& path);

    /// Loads the game's data with the file as `tree` now is. Throws a `text::Error` for the first
    /// fault.
    std::shared_ptr<const Content> load(const Content& game) const;

    /// Whether the disk no longer has `text`.
    bool has_changed_on_disk() const;

    /// Writes `tree` and the comments. Throws a `PlatformError`.
    void save();
};

} // namespace flakfall::missions
