#include "sim/components/pull.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/actions/nearby.hpp"
#include "sim/components/target.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

bool is_loose(const World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    return !world.entities.get<Hitbox>(entity).anchored && !world.entities.has<Target>(entity) &&
           (parent == nullptr || parent->entity == world.director);
}

} // namespace

void pull_system(World& world) {
    Surroundings surroundings{world};
    world.entities.each_in_order<Pull, Transform>(
        Without<Inert>{}, [&](Entity entity, const Pull& pull, const Transform& centre) {
            for (const Nearby& caught :
                 surroundings.around({centre.position, pull.range}, opposite(pull.side), entity,
                                     Surroundings::most_found)) {
                Vec2& position = world.entities.get<Transform>(caught.entity).position;
                if (is_loose(world, caught.entity) && position != centre.position) {
                    position = move_toward(position, centre.position, pull.speed * tick_seconds);
                    position.y = std::min(position.y, world.mode().ground);
                    move_children(world, caught.entity);
                }
            }
        });
}

} // namespace flakfall
