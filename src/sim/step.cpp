#include "sim/step.hpp"

#include "sim/systems/systems.hpp"

namespace flakfall {

void step(World& world, const Input& input, std::span<const Command> commands) {
    world.input = input;
    history_system(world);
    for (const Command& command : commands) {
        obey(world, command);
    }

    gravity_system(world);
    flight_system(world);
    children_system(world);
    rotate_to_mouse_system(world);

    blast_system(world);
    warhead_system(world);
    health_system(world);
    explosion_system(world);
    score_system(world);

    trigger_system(world);
    turret_system(world);
    timer_system(world);
    fade_system(world);

    defeat_system(world); // Before the waves: losing the last city outranks clearing the sky.
    waves_system(world);
    resupply_system(world);
    ++world.tick;
}

} // namespace flakfall
