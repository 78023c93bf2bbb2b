#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// The mode that the world plays, or null if its rules lack it.
const ModeRules* mode_rules(const World& world);

/// The rules' blueprints with the overrides of the world's mode, its difficulty and then the
/// rulesets' own layers.
Blueprints blueprints_in_force(const World& world);

/// Works out the blueprints anew, and brings every entity into line with what changed in them:
/// settings are rewritten, components and children come and go, and state is kept.
void refresh(World& world);

/// The same for one entity, but not its children, with the statuses that it has now. `before` are
/// the blueprints that it last agreed with.
void refresh_alone(World& world, Entity entity, const Blueprints& before);

/// Makes each entity's children agree with its `children` component.
void refresh_children(World& world);

} // namespace flakfall
