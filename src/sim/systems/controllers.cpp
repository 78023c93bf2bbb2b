#include "sim/components/controllers.hpp"

#include "sim/actions/statuses.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/ray.hpp"
#include "sim/components/statuses.hpp"
#include "sim/controllers/controller.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void controllers_system(World& world) {
    world.entities.each<Abilities>([](Abilities& abilities) {
        for (Ability& ability : abilities.entries) {
            ability.waited = std::min(ability.waited + 1, std::numeric_limits<int>::max() - 1);
        }
    });
    world.entities.each<Ray>([](Ray& ray) { ray.ticks_left = std::max(ray.ticks_left - 1, 0); });
    const bool any_status = world.entities.count<Altered>() > 0;
    world.entities.each_in_order<Controllers>([&](Entity entity, Controllers&) {
        if (any_status && is_stunned(world, entity)) {
            return;
        }
        if (!world.entities.has<Inert>(entity)) {
            notify(world, entity, &Controller::on_spawn);
            notify(world, entity, &Controller::on_tick);
        } else if (world.entities.has<Dead>(entity)) {
            notify(world, entity, &Controller::on_ruin_tick);
        }
    });
}

} // namespace flakfall
