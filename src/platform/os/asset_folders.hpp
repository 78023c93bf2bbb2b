#pragma once

#include <filesystem>
#include <vector>

namespace flakfall::platform {

/// The stock assets: installed beside the program, or else those of the checkout that built it.
std::filesystem::path stock_assets_folder();

/// Where fonts are looked for by name: the game's own first.
std::vector<std::filesystem::path> font_folders();

} // namespace flakfall::platform
