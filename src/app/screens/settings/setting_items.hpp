#pragma once

#include "app/app_context.hpp"
#include "ui/menu_item.hpp"

namespace flakfall::app {

struct SettingRow {
    std::string_view name; ///< The setting's key in settings.json.
    const char* label;
    int step = 0; ///< A slider's step; 0 for other controls.
};

/// A switch, a slider or a list of choices, with a line that explains it.
ui::MenuItem setting_item(AppContext& app, const SettingRow& row);

} // namespace flakfall::app
