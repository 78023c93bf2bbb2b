#pragma once

#include "sim/actions/fire.hpp"
#include "view/recent_events.hpp"

namespace flakfall::view {

/// Under each turret: its ammunition, and its key or what is wrong with it. The turret that a click
/// would fire is lit.
void draw_turret_panels(const DrawContext& context, const RecentEvents& recent,
                        std::span<const TurretChoice> choices);

} // namespace flakfall::view
