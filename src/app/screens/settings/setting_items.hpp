#pragma once

#include "app/feedback.hpp"
#include "storage/settings/preferences.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <string_view>

namespace flakfall::app {

struct SettingRow {
    std::string_view name; ///< The setting's key in settings.json.
    text::Phrase label;
    int step = 0; ///< A slider's step; 0 for other controls.
};

/// What the rows of the settings work on. Each row keeps a copy.
struct SettingTargets {
    ui::UiContext& ui;
    storage::Preferences& preferences;
    Feedback& feedback;
};

/// A switch, a slider or a list of choices, with a line that explains it.
ui::Widget setting_item(SettingTargets targets, const SettingRow& row);

} // namespace flakfall::app
