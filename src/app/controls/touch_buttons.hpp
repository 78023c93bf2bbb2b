#pragma once

#include "app/controls/play_controls.hpp"
#include "play/match.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <functional>

namespace flakfall::app {

/// The buttons that fingers need in play: pause, and each player's special. They stand in the
/// window's margins, where it has any.
ui::Widget touch_buttons(const ui::UiContext& ui, const World& world, const ui::Action& pause,
                         PlayControls& controls);

/// Whether the game is played by touch on a phone that is held upright, and so must wait.
bool needs_turning(const ui::UiContext& ui);

/// Asks for the phone to be turned.
ui::Widget turn_request(const ui::UiContext& ui, ui::Action pause);

} // namespace flakfall::app
