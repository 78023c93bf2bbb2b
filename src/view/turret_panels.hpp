#pragma once

#include "sim/gunnery.hpp"
#include "view/jolts.hpp"

namespace flakfall {

/// Under each turret: its ammunition, and its key or what is wrong with it. The turret that a click
/// would fire is lit.
void draw_turret_panels(const Stage& stage, const Jolts& jolts,
                        std::span<const TurretChoice> choices);

} // namespace flakfall
