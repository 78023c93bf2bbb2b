#pragma once

#include "app/feedback.hpp"
#include "storage/settings/preferences.hpp"
#include "ui/menu_item.hpp"

namespace flakfall::app {

struct SettingRow {
    std::string_view name; ///< The setting's key in settings.json.
    const char* label;
    int step = 0; ///< A slider's step; 0 for other controls.
};

/// What the items of the settings work on. Each item keeps a copy.
struct SettingTargets {
    const ui::UiContext& ui;
    storage::Preferences& preferences;
    Feedback& feedback;
};

/// A switch, a slider or a list of choices, with a line that explains it.
ui::MenuItem setting_item(SettingTargets targets, const SettingRow& row);

} // namespace flakfall::app
