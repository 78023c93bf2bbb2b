#include "sim/step.hpp"

#include "sim/classic/barrage.hpp"
#include "sim/classic/flier.hpp"
#include "sim/classic/pulse.hpp"
#include "sim/classic/rounds.hpp"
#include "sim/classic/stepping.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/run_log.hpp"
#include "sim/siege/waves.hpp"
#include "sim/systems/systems.hpp"

#include <string_view>

namespace flakfall {

/// The schedule. The four systems in capitals are the heart of the game. The Render system
/// runs once a frame, in `view`.
void step(World& world, const Input& input, std::span<const Command> commands,
          const SystemRunner& runner) {
    const auto run = [&](std::string_view name, const auto& system) {
        if (runner) {
            runner(name, [&] { system(world); });
        } else {
            system(world);
        }
    };

    // Begin: drop what lasts for one tick, and take in what comes from outside.
    run("clear_events", clear_events_system);
    run("forget_hits", forget_hits_system);
    run("line_up", [&](World&) { world.entities.line_up(); });
    run("remember_places", remember_places_system);
    run("input", [&](World&) { world.input = input; });
    run("commands", [&](World&) { apply_commands(world, commands); });

    // Decide.
    run("controllers", controllers_system);
    run("barrage", barrage_system);

    // Move.
    run("leave_orbits", leave_orbits_system);
    run("gravity", gravity_system); // GRAVITY: missiles fall.
    run("course", course_system);
    run("wind", wind_system);
    run("flier", flier_system);
    run("stepping", stepping_system);
    run("homing", homing_system);
    run("flight", flight_system);
    run("spin", spin_system);
    run("children", children_system);
    run("path", path_system);
    run("orbit", orbit_system);
    run("pull", pull_system);
    run("tow", tow_system);
    run("land", land_system);
    run("skyline", skyline_system);
    run("rotate_to_mouse", rotate_to_mouse_system); // ROTATE TO MOUSE: barrels follow the pointer.

    // Hit: these systems request damage, and the Health system deals it.
    run("touch", touch_system);
    run("pierce", pierce_system);
    run("beam", beam_system);
    run("fuse", fuse_system);
    run("burst", burst_system);
    run("arc", arc_system);
    run("blast", blast_system);
    run("pulse", pulse_system);
    run("warhead", warhead_system);
    run("health", health_system); // HEALTH: what is hit dies.

    // Respond to the damage and the deaths.
    run("controller_events", controller_events_system);
    run("explosion", explosion_system);
    run("score", score_system);
    run("salvage", salvage_system);
    run("power_ups", power_ups_system);
    run("jobs", jobs_system);

    // Fire, if the play state allows it.
    run("play_state", play_state_system);
    run("lone_gun", lone_gun_system);
    run("trigger", trigger_system);
    run("turret", turret_system); // TURRET: shots leave the barrels.
    run("heat", heat_system);
    run("special", special_system);

    // Age.
    run("timer", timer_system);
    run("fade", fade_system);

    // React to this tick's events. Events from here on reach the reactions in the next tick.
    run("reactions", reactions_system);
    run("statuses", statuses_system);

    // Judge. Defeat is first: losing the last city outranks clearing the sky.
    run("defeat", defeat_system);
    run("waves", waves_system);
    run("objective", objective_system);
    run("rounds", rounds_system);
    run("resupply", resupply_system);
    run("downpour", downpour_system);

    // End: bots and the view read the play state between ticks.
    run("light", light_system);
    run("run_log", run_log_system);
    run("play_state", play_state_system);
    ++world.tick;
}

} // namespace flakfall
