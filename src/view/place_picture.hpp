#pragma once

#include "draw/look.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall::view {

/// Draws a miniature of a place as `mode` would set it up, with a hint of its rule and no text. The
/// miniature fills `box`, which should have about the shape of the field. `place` and `mode` are
/// among the `rules`.
void draw_place_picture(DrawList& list, const Look& look, const Rules& rules, const Place& place,
                        const ModeRules& mode, Rect box);

} // namespace flakfall::view
