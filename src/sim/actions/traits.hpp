#pragma once

#include "sim/components/blast.hpp"
#include "sim/world.hpp"

#include <vector>

namespace flakfall {

/// The components that have any trait.
const std::vector<const ComponentType*>& types_with_traits();

/// A trait's value from the first of an entity's components that has it; null or false if none
/// does.
template <typename Trait>
Trait trait_of(const World& world, Entity entity, Trait ComponentTraits::*trait) {
    for (const ComponentType* type : types_with_traits()) {
        if (type->traits.*trait && type->is_on(world.entities, entity)) {
            return type->traits.*trait;
        }
    }
    return {};
}

/// The first part of a blueprint that has a trait, or null. `blueprint` may be null.
template <typename Trait>
const Part* part_with(const Blueprint* blueprint, Trait ComponentTraits::*trait) {
    for (const Part& part : blueprint != nullptr ? blueprint->parts : std::span<const Part>{}) {
        if (part.type->traits.*trait) {
            return &part;
        }
    }
    return nullptr;
}

/// How a prefab would fly as a shot from the turret with that number.
Ballistics ballistics_of(const World& world, Name shot, int turret);

/// A prefab's `Blast`, or the `Blast` that best approximates how it does harm.
Blast blast_of(const Blueprint& prefab);

/// An entity's velocity in units a second; the average, if it moves only on some ticks.
Vec2 velocity_of(const World& world, Entity entity, const Transform& transform);

} // namespace flakfall
