#include "sim/controllers/phases.hpp"

#include "core/accepts.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/spawn.hpp"

namespace flakfall {
namespace {

void begin(World& world, Entity entity, Phase& phase) {
    phase.begun = true;
    for_each_child(world, entity, [&](Entity child) {
        const auto* health = world.entities.try_get<Health>(child);
        if (phase.regrows && health != nullptr) {
            world.entities.ensure<Revive>(child).health = health->max;
        }
    });
    if (auto& children = world.entities.ensure<Children>(entity).entries;
        phase.adds && !children.full()) {
        children.push_back({phase.name, phase.adds, phase.offset});
        spawn_children(world, entity);
    }
    world.report(EventKind::phase_began, entity);
}

void watch_health_and_time(World& world, Entity entity) {
    const float share = world.entities.get<Health>(entity).share();
    for (Phase& phase : world.entities.get<Phases>(entity).entries) {
        if (!phase.begun &&
            (share <= phase.below || (phase.after > 0 && ++phase.ticks >= to_ticks(phase.after)))) {
            begin(world, entity, phase);
        }
    }
}

} // namespace

ComponentType phases_component() {
    return describe<Phases>({
        .name = "phases",
        .help = "The phases of the phases controller. Each begins once, when either `below` or "
                "`after` is met.",
        .fields{
            setting<&Phase::below>(
                "below", accepts::share(),
                "The phase begins when no more than this share of health is left."),
            setting<&Phase::after>(
                "after", accepts::seconds(),
                "The phase begins when the entity has lived this long; 0 is never."),
            setting<&Phase::adds>("adds", name_of("prefab"),
                                  "The prefab that the phase adds as a child, such as a weapon."),
            setting<&Phase::offset>("offset", accepts::position(),
                                    "The added child's position from the entity."),
            setting<&Phase::regrows>("regrows", {},
                                     "Whether the phase revives the entity's ruined children."),
            state<&Phase::begun>("begun", {}, "Whether the phase has begun."),
        },
    });
}

Controller phases_controller() {
    return {.key = "phases",
            .help = "Gains children and regrows them as it is worn down, or as time passes.",
            .needs = needing<Health, Phases>(),
            .on_tick = watch_health_and_time};
}

} // namespace flakfall
