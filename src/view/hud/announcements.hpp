#pragma once

#include "draw/cue.hpp"
#include "view/hud/popups.hpp"

namespace flakfall::view {

/// Adds the popup and the interface sound for an event, if it has any.
void announce(const World& world, const Look& look, const Event& event, Popups& popups, Cues& cues);

} // namespace flakfall::view
