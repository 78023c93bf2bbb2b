#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace flakfall::platform {

/// A folder under the one that a variable names. The XDG rules ignore relative paths.
inline std::optional<std::filesystem::path> under(const char* variable, const char* rest) {
    const char* value = std::getenv(variable);
    const std::filesystem::path folder = value != nullptr ? value : "";
    return folder.is_absolute() ? std::optional{folder / rest} : std::nullopt;
}

} // namespace flakfall::platform
