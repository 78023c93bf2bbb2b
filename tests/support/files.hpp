#pragma once

#include <filesystem>
#include <string>

namespace flakfall {

inline const std::filesystem::path project_root{FLAKFALL_ROOT};

/// Only on POSIX can a test make links, set permissions or simulate a full disk.
constexpr bool is_posix = std::filesystem::path::preferred_separator == '/';
inline bool has_full_device() {
    return is_posix && std::filesystem::exists("/dev/full");
}

std::string read_whole(const std::filesystem::path& path);

/// A temporary folder that starts empty and is removed by the destructor.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file, making any folders on the way, and returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace flakfall
