#pragma once

#include "sim/components/blast.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A blast's radius at an age in ticks, before any scale.
float blast_reach(const Blast& blast, int age);

/// The age in ticks at which a blast is over.
int blast_life(const Blast& blast);

/// Records that a blast hit a victim. Returns false if the pair was already recorded, or the tick's
/// checks are used up.
bool record_hit(World& world, Entity blast, Entity victim);

} // namespace flakfall
