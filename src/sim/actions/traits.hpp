#pragma once

#include "sim/components/blast.hpp"
#include "sim/world.hpp"

#include <vector>

namespace flakfall {

/// The components that have any trait.
const std::vector<const ComponentType*>& types_with_traits();

/// The trait as the first of an entity's components has it; null or false if none does.
template <typename Trait>
Trait trait_of(const World& world, Entity entity, Trait ComponentTraits::*trait) {
    for (const ComponentType* type : types_with_traits()) {
        if (type->traits.*trait && type->is_on(world.entities, entity)) {
            return type->traits.*trait;
        }
    }
    return {};
}

/// The first part of a blueprint that has a trait. Both may be null.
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

/// A prefab's blast, or the one that comes nearest to its way of doing harm.
Blast blast_of(const Blueprint& prefab);

/// In units a second. What moves only on some ticks has its average.
Vec2 velocity_of(const World& world, Entity entity, const Transform& transform);

} // namespace flakfall
