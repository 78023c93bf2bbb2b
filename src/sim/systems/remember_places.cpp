#include "sim/systems/systems.hpp"

namespace flakfall {

void remember_places_system(World& world) {
    world.entities.each<Transform>([](Transform& transform) {
        transform.previous_position = transform.position;
        transform.previous_rotation = transform.rotation;
    });
}

} // namespace flakfall
