#include "sim/components/heat.hpp"

#include "sim/systems/systems.hpp"

namespace flakfall {

void heat_system(World& world) {
    constexpr float hottest = 100;
    world.entities.each<Heat>([](Heat& heat) {
        heat.level = std::max(heat.level - heat.cools * tick_seconds, 0.0F);
        heat.overheated = heat.overheated && heat.level > heat.resumes;
    });
    for (std::size_t index = 0; index < world.events.size(); ++index) {
        const Event& event = world.events[index];
        auto* heat =
            event.kind == EventKind::fired ? world.entities.try_get<Heat>(event.entity) : nullptr;
        if (heat != nullptr &&
            (heat->level = std::min(heat->level + heat->shot, hottest)) == hottest) {
            heat->overheated = true;
            world.report(EventKind::overheated, event.entity);
        }
    }
}

} // namespace flakfall
