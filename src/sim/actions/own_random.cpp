#include "sim/actions/own_random.hpp"

#include "sim/components/children.hpp"
#include "sim/components/own_random.hpp"

namespace flakfall {
namespace {

/// A child's generator is seeded by its parent and its name, so that it is the same whichever of
/// its siblings still live.
Random first_random(World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    const auto* children =
        parent != nullptr ? world.entities.stored<Children>(parent->entity) : nullptr;
    for (const Child& child : children != nullptr ? children->entries : Children{}.entries) {
        if (child.entity == entity) {
            random_of(world, parent->entity);
            return Random{world.entities.get<OwnRandom>(parent->entity).birth, child.name.id()};
        }
    }
    return Random{~world.setup.seed, world.entities.serial(entity)};
}

} // namespace

Random& random_of(World& world, Entity entity) {
    if (!world.entities.has<OwnRandom>(entity)) {
        world.entities.add(entity, OwnRandom{first_random(world, entity)});
    }
    return world.entities.get<OwnRandom>(entity).random;
}

} // namespace flakfall
