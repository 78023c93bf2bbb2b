#include "sim/controllers/scout.hpp"

#include "core/accepts.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/threat.hpp"

namespace flakfall {
namespace {

void spot(World& world, Entity entity) {
    if (!afford_scan<Threat>(world)) {
        return;
    }
    const auto& scout = world.entities.get<Scout>(entity);
    const Vec2 position = world.position_of(entity);
    world.entities.each<Threat, Gravity, Transform>(
        Without<Spotted, Inert>{},
        [&](Entity threat, Threat&, Gravity& gravity, const Transform& transform) {
            if (transform.position.y >= 0 &&
                distance(position, transform.position) <= scout.range) {
                world.entities.add(threat, Spotted{entity});
                gravity.pace = 1 - scout.slows / 100;
            }
        });
}

void lose_sight(World& world, Entity entity) {
    if (!afford_scan<Spotted>(world)) {
        return;
    }
    world.entities.each<Spotted>([&](Entity threat, const Spotted& spotted) {
        if (spotted.scout != entity) {
            return;
        }
        if (auto* gravity = world.entities.stored<Gravity>(threat)) {
            gravity->pace = 1;
        }
        world.entities.remove<Spotted>(threat);
    });
}

} // namespace

ComponentType scout_component() {
    return describe<Scout>({
        .name = "scout",
        .help = "The settings of the scout controller.",
        .fields{
            setting<&Scout::range>("range", required(accepts::length()),
                                   "The scout spots threats within this distance."),
            setting<&Scout::slows>("slows", {"percent", 0, 90},
                                   "How much more slowly a spotted threat falls."),
            look<&Scout::mark>("mark", name_of("image"),
                               "The image drawn where each spotted threat will land."),
        },
    });
}

Controller scout_controller() {
    return {.key = "scout",
            .help = "While the scout lives, marks where each falling threat in range will land, "
                    "and slows that threat.",
            .needs = needing<Scout>(),
            .on_tick = spot,
            .on_death = lose_sight,
            .on_removal = lose_sight};
}

} // namespace flakfall
