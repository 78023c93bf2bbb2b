#include "sim/actions/special.hpp"

#include "sim/components/special.hpp"

#include <utility>

namespace flakfall {

void charge_special(World& world, int player, float share) {
    auto* special = world.entities.try_get<Special>(world.director);
    if (special == nullptr) {
        return;
    }
    while (std::ssize(special->charge) <= player) {
        special->charge.push_back(special->charge_of(player));
    }
    float& charge = special->charge[static_cast<std::size_t>(player)];
    if (std::exchange(charge, clamp01(charge + share)) < 1 && charge == 1) {
        world.report(EventKind::special_ready).amount = player;
    }
}

} // namespace flakfall
