#pragma once

#include "sim/world.hpp"

// Each system is in the file of its name. sim/step.cpp has their order.

namespace flakfall {

/// Forgets the last tick's events, and remembers where everything was.
void new_tick_system(World& world);

/// Counts abilities' rests, and has each controller act.
void controllers_system(World& world);

/// Launches a round's attackers, and says on which ticks they step.
void barrage_system(World& world);

void gravity_system(World& world);

void flier_system(World& world);

/// Moves the player's stepping shots, then the attackers, and bursts those that arrive.
void stepping_system(World& world);

/// Moves shots to their targets, and bursts them there.
void flight_system(World& world);

/// Keeps children at their offsets.
void children_system(World& world);

void rotate_to_mouse_system(World& world);

/// Sizes each blast, and asks for damage to what it touches.
void blast_system(World& world);

/// The same for octagonal blasts.
void pulse_system(World& world);

/// Sets off the warheads that have reached something.
void warhead_system(World& world);

/// Consumes `Revive`, `Heal` and `Damage`; makes `Revived`, `Damaged` and `Died`.
void health_system(World& world);

/// Tells controllers of damage, deaths and revivals.
void controller_events_system(World& world);

/// Spawns what the dead leave behind.
void explosion_system(World& world);

void score_system(World& world);

/// Gives shots back for kills.
void salvage_system(World& world);

/// Ends the power-ups whose time is up, and begins those whose prizes were shot down.
void power_ups_system(World& world);

/// Turns the players' input into `Fire` commands, or refusals.
void trigger_system(World& world);

/// Reloads, and consumes `Fire`.
void turret_system(World& world);

void timer_system(World& world);

/// Removes the dead that leave no ruin, once they have faded.
void fade_system(World& world);

void defeat_system(World& world);

/// Runs each wave from its banner to its refill.
void waves_system(World& world);

/// Ends a mission, and gives its medal.
void objective_system(World& world);
/// Runs each round from its siren to the next turn, or the end.
void rounds_system(World& world);

void resupply_system(World& world);
/// Replaces the missiles and blasts that are gone.
void downpour_system(World& world);

} // namespace flakfall
