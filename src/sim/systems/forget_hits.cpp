#include "sim/actions/limits.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void forget_hits_system(World& world) {
    world.blast_hits.drop_the_gone([&](Entity entity) { return world.entities.alive(entity); });
    afford_checks(world, checks_a_hit * static_cast<std::int64_t>(world.blast_hits.size()));
}

} // namespace flakfall
