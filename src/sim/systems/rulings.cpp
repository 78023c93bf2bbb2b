#include "sim/rules/ruleset.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void rulings_system(World& world) {
    Rulings& rulings = *world.entities.stored<Rulings>(world.director) = {};
    for (const Ruleset& ruleset : rulesets()) {
        ruleset.rule(world, rulings);
    }
}

} // namespace flakfall
