#pragma once

#include "app/app_context.hpp"
#include "view/hud/hud.hpp"

namespace flakfall::app {

/// How to play this game with the device that was last used, as it is bound.
view::ControlsHint controls_hint(const AppContext& app, const World& world);

} // namespace flakfall::app
