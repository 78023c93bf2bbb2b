#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace flakfall::platform {

/// Where files for the player to take away go: Downloads if there is such a folder, or else home.
std::optional<std::filesystem::path> downloads_folder();

// Each operating system implements the functions below in its own paths.cpp.

std::optional<std::filesystem::path> user_home_folder();

/// The folder for scores and mods, which may not exist yet. Nothing if the user has no home folder.
std::optional<std::filesystem::path> user_data_folder();

/// The folder for settings, which may not exist yet. Nothing if the user has no home folder.
std::optional<std::filesystem::path> user_settings_folder();

/// The environment variable that the data and settings folders depend on, for messages.
const char* home_variable();

/// The system's font folders. An entry is empty if its environment variable is not set.
std::vector<std::optional<std::filesystem::path>> system_font_folders();

} // namespace flakfall::platform
