#include "sim/systems/systems.hpp"

namespace flakfall {

void forget_hits_system(World& world) {
    std::erase_if(world.blast_hits, [&](const auto& hit) {
        return !world.entities.alive(hit.first) || !world.entities.alive(hit.second);
    });
}

} // namespace flakfall
