#pragma once

#include "app/app_context.hpp"
#include "view/hud/hud.hpp"

namespace flakfall::app {

/// The hint on how to play, for the device last used and the current bindings.
view::ControlsHint controls_hint(const AppContext& app, const World& world);

} // namespace flakfall::app
