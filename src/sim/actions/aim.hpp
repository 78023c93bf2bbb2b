#pragma once

#include "sim/components/threat.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// The position of the standing target that a roll from 0 to 1 falls on. With nothing of the
/// preferred kind any target will do, and with none at all, a point on the ground.
Vec2 choose_target(const World& world, TargetKind kind, float roll);

/// The kind of target that a prefab prefers to attack.
TargetKind preference_of(const World& world, Name prefab);

/// The target that an entity picks with its own generator and preference. Not alive if none stands.
Entity choose_victim(World& world, Entity entity);

/// Units sideways for each unit down; 0 if `to` is not below `from`.
float slope_between(Vec2 from, Vec2 to);

struct Landing {
    Vec2 where;
    float seconds = 0;
};

/// Where and when an entity will reach land or the ground if it keeps its course and speed.
Landing landing_of(const World& world, Entity entity);

/// Changes the slope of a falling entity so that it reaches `target`, allowing for the wind.
void steer_to(World& world, Entity entity, Vec2 target);

/// How far an entity has come, as the y of one that fell as far from the top of the field.
float descent_of(const World& world, Entity entity);

/// Sets an entity on a course that ends at `target`, whatever its speed.
void aim_at(World& world, Entity entity, Vec2 target);

/// Spawns a prefab for `source`. A threat that is released by a threat, or by a part of one,
/// is aimed.
Entity release(World& world, Entity source, Name prefab, Vec2 where);

} // namespace flakfall
