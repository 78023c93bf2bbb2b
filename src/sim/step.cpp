#include "sim/step.hpp"

#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

constexpr std::array schedule{
    System{"controllers", controllers_system},
    System{"barrage", barrage_system},
    System{"gravity", gravity_system},
    System{"flier", flier_system},
    System{"stepping", stepping_system},
    System{"flight", flight_system},
    System{"children", children_system},
    System{"rotate_to_mouse", rotate_to_mouse_system},
    System{"blast", blast_system},
    System{"pulse", pulse_system},
    System{"warhead", warhead_system},
    System{"health", health_system},
    System{"controller_events", controller_events_system},
    System{"explosion", explosion_system},
    System{"score", score_system},
    System{"salvage", salvage_system},
    System{"power_ups", power_ups_system},
    System{"trigger", trigger_system},
    System{"turret", turret_system},
    System{"timer", timer_system},
    System{"fade", fade_system},
    // Before the waves: losing the last city outranks clearing the sky.
    System{"defeat", defeat_system},
    System{"waves", waves_system},
    System{"objective", objective_system},
    System{"rounds", rounds_system},
    System{"resupply", resupply_system},
    System{"downpour", downpour_system},
};

} // namespace

void step(World& world, const Input& input, std::span<const Command> commands,
          const SystemRunner& runner) {
    world.input = input;
    new_tick_system(world);
    for (const Command& command : commands) {
        apply_command(world, command);
    }
    for (const System& system : schedule) {
        if (runner) {
            runner(system, world);
        } else {
            system.run(world);
        }
    }
    ++world.tick;
}

} // namespace flakfall
