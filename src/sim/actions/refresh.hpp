#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// The mode that the world plays, or null if its rules lack it.
const ModeRules* mode_rules(const World& world);

/// The rules' blueprints with the overrides of the world's mode, its difficulty, the rulesets' own
/// layers and then its place.
Blueprints blueprints_in_force(const World& world);

/// Recomputes the blueprints, and applies what changed in them to every entity: settings are
/// rewritten, components and children come and go, and state is kept.
void refresh(World& world);

/// Updates one entity, but not its children, to the current blueprints and its current statuses.
/// `before` are the blueprints that it last agreed with.
void refresh_alone(World& world, Entity entity, const Blueprints& before);

/// Makes each entity's children agree with its `children` component.
void refresh_children(World& world);

} // namespace flakfall
