#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace flakfall::platform {

/// Where files for the player to take away go: Downloads if there is such a folder, or else home.
std::optional<std::filesystem::path> downloads_folder();

// Each system has its own of the rest.

std::optional<std::filesystem::path> user_home_folder();

/// Where scores and mods go. Nothing if the user has no home folder. It may not exist yet.
std::optional<std::filesystem::path> user_data_folder();

/// Where settings go, likewise.
std::optional<std::filesystem::path> user_settings_folder();

/// The environment variable that those two depend on.
const char* home_variable();

/// One that is empty cannot be had.
std::vector<std::optional<std::filesystem::path>> system_font_folders();

} // namespace flakfall::platform
