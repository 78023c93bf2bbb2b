#include "sim/actions/traits.hpp"

#include "sim/components/flight.hpp"

#include <span>

namespace flakfall {

const std::vector<const ComponentType*>& types_with_traits() {
    static const std::vector<const ComponentType*> found = [] {
        std::vector<const ComponentType*> types;
        for (const ComponentType& type : component_types()) {
            if (type.traits != ComponentTraits{}) {
                types.push_back(&type);
            }
        }
        return types;
    }();
    return found;
}

Ballistics ballistics_of(const World& world, Name shot, int turret) {
    const Blueprint* prefab = world.prefab(shot);
    if (const Part* part = part_with(prefab, &ComponentTraits::ballistics)) {
        return part->type->traits.ballistics(part->data(), turret);
    }
    const auto* flight = prefab != nullptr ? prefab->find<Flight>() : nullptr;
    return flight != nullptr ? Ballistics{flight->speed, flight->bursts_into} : Ballistics{};
}

Blast blast_of(const Blueprint& prefab) {
    if (const Part* part = part_with(&prefab, &ComponentTraits::as_blast)) {
        return part->type->traits.as_blast(part->data());
    }
    const auto* blast = prefab.find<Blast>();
    return blast != nullptr ? *blast : Blast{};
}

Vec2 velocity_of(const World& world, Entity entity, const Transform& transform) {
    const auto average = trait_of(world, entity, &ComponentTraits::velocity);
    return average != nullptr ? average(world, entity)
                              : (transform.position - transform.previous_position) / tick_seconds;
}

} // namespace flakfall
