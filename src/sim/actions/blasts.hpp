#pragma once

#include "sim/components/blast.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A blast's radius at an age in ticks, before any scale.
float blast_reach(const Blast& blast, int age);

/// The age in ticks at which a blast is over.
int blast_life(const Blast& blast);

/// False if this blast has already hit this victim.
bool record_hit(World& world, Entity blast, Entity victim);

} // namespace flakfall
