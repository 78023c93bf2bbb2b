#include "sim/actions/hierarchy.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void children_system(World& world) {
    world.entities.each<Children>(Without<Parent>{},
                                  [&](Entity entity, Children&) { move_children(world, entity); });
}

} // namespace flakfall
