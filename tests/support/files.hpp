#pragma once

#include <filesystem>
#include <string>

namespace flakfall {

inline const std::filesystem::path project_root{FLAKFALL_ROOT};

/// Elsewhere a test cannot make links, set permissions or play a full disk.
constexpr bool is_posix = std::filesystem::path::preferred_separator == '/';
inline bool has_full_device() {
    return is_posix && std::filesystem::exists("/dev/full");
}

std::string read_whole(const std::filesystem::path& path);

/// An empty folder that is removed with its owner.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Makes any folders on the way, and gives the file's whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace flakfall
