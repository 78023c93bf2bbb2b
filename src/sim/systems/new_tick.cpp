#include "sim/systems/systems.hpp"

namespace flakfall {

void new_tick_system(World& world) {
    world.events.clear();
    world.entities.remove_all<Damaged>();
    world.entities.remove_all<Died>();
    world.entities.remove_all<Revived>();
    std::erase_if(world.blast_hits, [&](const auto& hit) {
        return !world.entities.alive(hit.first) || !world.entities.alive(hit.second);
    });
    world.entities.line_up();
    world.entities.each<Transform>([](Transform& transform) {
        transform.previous_position = transform.position;
        transform.previous_rotation = transform.rotation;
    });
}

} // namespace flakfall
