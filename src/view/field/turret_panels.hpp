#pragma once

#include "sim/actions/fire.hpp"
#include "view/recent_events.hpp"

namespace flakfall::view {

/// Draws each turret's ammunition, and its number or status, below it. Highlights the turret that a
/// click would fire.
void draw_turret_panels(const DrawContext& context, const RecentEvents& recent,
                        std::span<const TurretChoice> choices);

} // namespace flakfall::view
