#pragma once

#include "missions/editing/selection.hpp"

#include <optional>
#include <vector>

namespace flakfall::missions {

// What a drag across the field makes of a sortie or of land. Points are in the field's units, and
// `grid` is the step that they snap to.

/// Where a sortie's attacker of that number, from 0, starts and lands.
Vec2 entry_of(const Sortie& sortie, int member);
float target_of(const Sortie& sortie, int member);

/// Whether a sortie's attackers fall toward a target. Others cross the field level, or steer
/// themselves.
bool falls(const Rules& rules, const Sortie& sortie);

/// `x`, or the x of a turret or a city that is near it.
float snapped_target(const Draft& draft, float x, float grid);

/// Sends a sortie along the line from `start` to `end`, which is extended back to the field's edge
/// and on to the ground. A stroke upward from the ground rises from there.
void aim_along(const Rules& rules, const Draft& draft, Sortie& sortie, Vec2 start, Vec2 end,
               float grid);

/// Moves where a sortie comes in, so that its course passes `point`.
void move_entry(const Rules& rules, const Draft& draft, Sortie& sortie, Vec2 point, float grid);

/// Moves where the last attacker comes in. A single attacker becomes a row, and a row stays
/// parallel as long as it lands in the field.
void spread_entries(const Draft& draft, Sortie& sortie, Vec2 point, float grid);

/// The distance between attackers along the edge at which they come in.
float spacing_of(const Sortie& sortie);
void space_out(Sortie& sortie, float spacing);

/// Moves where the last attacker lands. A single attacker becomes a fan.
void spread_targets(const Draft& draft, Sortie& sortie, float x, float grid);

/// Makes a sortie's launches last this long. A single attacker becomes a stream.
void spread_in_time(Sortie& sortie, float seconds);

/// Changes the number of attackers, and keeps the first and the last where they are.
void change_count(Sortie& sortie, int count);

/// The land that a freehand stroke outlines. A loop is an island; any other stroke is a skyline,
/// filled down to the ground, or up to the top if it begins there. Nothing if it is too small.
std::optional<Land> land_from_stroke(const Draft& draft, std::vector<Vec2> stroke, float grid);

} // namespace flakfall::missions
