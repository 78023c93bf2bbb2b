#pragma once

#include "sim/world.hpp"

// The systems that every game shares, each in the file of its name. sim/step.cpp has their order.

namespace flakfall {

/// Forgets the last tick's events.
void clear_events_system(World& world);

/// Forgets which blast has hit which victim, once either is gone.
void forget_hits_system(World& world);

/// Notes where everything is, for collisions along the way and for drawing between ticks.
void remember_places_system(World& world);

/// Rebuilds the `PlayState` from the rulesets. Safe to run any number of times in a tick.
void play_state_system(World& world);

/// Counts abilities' rests, and has each controller act.
void controllers_system(World& world);

void gravity_system(World& world);

/// Moves each orbiting entity to the centre of its circle, so that the next systems move the
/// centre.
void leave_orbits_system(World& world);

/// Steers shots.
void homing_system(World& world);

/// Moves shots to their targets, and asks for a `Burst` there.
void flight_system(World& world);

void spin_system(World& world);

/// Keeps children at their offsets.
void children_system(World& world);

void path_system(World& world);

/// Puts whatever orbits back on its circle, a little further round.
void orbit_system(World& world);
/// Drags each towed child along behind the one before it.
void tow_system(World& world);

void pull_system(World& world);
/// Turns a threat that has risen from the sea on its target.
void course_system(World& world);
void wind_system(World& world);
/// Stops shots at land, and lifts fliers over it.
void land_system(World& world);
/// Reports each threat that has come down past the skyline.
void skyline_system(World& world);
/// Swings searchlights, and works out which enemies can be seen in the dark.
void light_system(World& world);

void rotate_to_mouse_system(World& world);

/// Reports `touched` for each entity with such a reaction that has begun to touch a hitbox.
void touch_system(World& world);

// The pierce, beam and fuse systems request damage, a `Burst` or both.
void pierce_system(World& world);
void beam_system(World& world);
void fuse_system(World& world);

/// Consumes `Burst`.
void burst_system(World& world);

void arc_system(World& world);

/// Sizes each blast, and asks for damage to what it touches.
void blast_system(World& world);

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

/// Turns the players' input into `Fire` commands, or refusals.
void trigger_system(World& world);

/// Reloads, and consumes `Fire`.
void turret_system(World& world);

/// Warms the turrets that fired, and cools all.
void heat_system(World& world);
/// Chooses each lone gun, and moves the other turrets' shots into it.
void lone_gun_system(World& world);

/// Charges each player's special, and announces its use.
void special_system(World& world);

void timer_system(World& world);

/// Removes the dead that leave no ruin, once they have faded.
void fade_system(World& world);

/// Runs the reactions that events and periods have set off, by spawn serial and then by name.
void reactions_system(World& world);

/// Ends the statuses whose time is up, and makes each entity agree with those that it has.
void statuses_system(World& world);

void defeat_system(World& world);

void resupply_system(World& world);
/// Replaces the missiles and blasts that are gone.
void downpour_system(World& world);

} // namespace flakfall
