#include "sim/controllers/controller.hpp"

#include "sim/components/controllers.hpp"

namespace flakfall {

void notify(World& world, Entity entity, Controller::Hook Controller::*hook) {
    // A hook may remove the entity, so its list is looked up afresh each time round.
    for (std::size_t index = 0;; ++index) {
        auto* attached = world.entities.try_get<Controllers>(entity);
        if (attached == nullptr || index >= attached->entries.size()) {
            return;
        }
        Attachment& attachment = attached->entries[index];
        const bool spawning = hook == &Controller::on_spawn;
        const Controller* controller =
            spawning && attachment.started ? nullptr : find_named(controllers(), attachment.name);
        const auto is_there = [&](const ComponentType* type) {
            return type->is_on(world.entities, entity);
        };
        if (controller != nullptr && controller->*hook != nullptr &&
            std::ranges::all_of(controller->needs, is_there)) {
            attachment.started = attachment.started || spawning;
            (controller->*hook)(world, entity);
        }
    }
}

} // namespace flakfall
