#pragma once

#include "draw/cue.hpp"
#include "view/hud/popups.hpp"

namespace flakfall::view {

/// The popup and the sound with which the interface answers an event, if any.
void announce(const World& world, const Look& look, const Event& event, Popups& popups, Cues& cues);

} // namespace flakfall::view
