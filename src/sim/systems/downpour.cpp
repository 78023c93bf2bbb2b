#include "sim/components/downpour.hpp"

#include "core/random.hpp"
#include "sim/actions/blasts.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/gravity.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void downpour_system(World& world) {
    const auto* downpour = world.mode_part<Downpour>();
    if (downpour == nullptr) {
        return;
    }
    const Mode& mode = world.mode();
    Random random{world.setup.seed, static_cast<std::uint64_t>(world.tick)};
    // The first tick starts in mid-flow: missiles at all heights, and blasts of all ages.
    const bool begins = world.tick == 0;
    const float needed = downpour->room * static_cast<float>(mode.missiles);
    const float scale =
        std::sqrt(mode.field.x * mode.ground / std::max(needed, mode.field.x * mode.ground));
    const auto make = [&](Name prefab, float lowest) {
        const float x = random.between(0, mode.field.x);
        const Entity entity = spawn(world, prefab, {x, random.between(0, lowest)});
        if (auto* transform = world.entities.try_get<Transform>(entity)) {
            transform->inherited_scale = scale;
        }
        return entity;
    };
    for (int falling = world.entities.count<Gravity>() - world.entities.count<Gravity, Inert>();
         falling < mode.missiles; ++falling) {
        auto* gravity =
            world.entities.try_get<Gravity>(make(downpour->missile, begins ? mode.ground : 0));
        if (gravity == nullptr) {
            break;
        }
        gravity->pace = scale;
    }
    for (int blasts = world.entities.count<Blast>();
         blasts < mode.missiles / downpour->missiles_a_blast; ++blasts) {
        auto* blast = world.entities.try_get<Blast>(make(downpour->blast, mode.ground));
        if (blast == nullptr) {
            break;
        }
        blast->ticks =
            begins ? static_cast<int>(random.below(static_cast<std::size_t>(blast_life(*blast))))
                   : 0;
    }
}

} // namespace flakfall
