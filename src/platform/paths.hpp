#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace flakfall {

/// The stock assets: installed beside the program, or else those of the checkout that built it.
std::filesystem::path stock_assets_folder();

/// Where scores and mods go. Nothing if the user has no home folder. It may not exist yet.
std::optional<std::filesystem::path> user_data_folder();

/// Where settings go, likewise.
std::optional<std::filesystem::path> user_settings_folder();

std::vector<std::filesystem::path> font_folders();

} // namespace flakfall
