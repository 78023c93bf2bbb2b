#include "sim/actions/blasts.hpp"

#include "sim/actions/limits.hpp"

#include <algorithm>
#include <utility>

namespace flakfall {
namespace {

int full_size_until(const Blast& blast) {
    return to_ticks(blast.grow) + std::max(to_ticks(blast.linger), 1);
}

float raised(float base, int power) {
    float result = 1;
    for (; power > 0; --power) {
        result *= base;
    }
    return result;
}

} // namespace

float blast_reach(const Blast& blast, int age) {
    if (age < to_ticks(blast.grow)) {
        const float to_come = 1 - to_seconds(age) / to_seconds(to_ticks(blast.grow));
        return blast.radius * (1 - raised(to_come, blast.grow_curve));
    }
    if (age <= full_size_until(blast)) {
        return blast.radius;
    }
    const float gone = clamp01(to_seconds(age - full_size_until(blast)) /
                               to_seconds(blast_life(blast) - full_size_until(blast)));
    return blast.radius * (1 - raised(gone, blast.shrink_curve));
}

int blast_life(const Blast& blast) {
    return full_size_until(blast) + std::max(to_ticks(blast.shrink), 1);
}

bool record_hit(World& world, Entity blast, Entity victim) {
    return world.blast_hits.insert(blast, victim) && afford_checks(world, checks_a_hit);
}

} // namespace flakfall
