#pragma once

#include "storage/settings/settings.hpp"
#include "ui/ui_context.hpp"
#include "view/hud/hud.hpp"

namespace flakfall::app {

/// The hint on how to play, for the device last used and the current bindings.
view::ControlsHint controls_hint(const ui::UiContext& ui, const storage::Settings& settings,
                                 const World& world);

} // namespace flakfall::app
