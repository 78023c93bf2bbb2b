#include "sim/controllers/phases.hpp"

#include "core/accepts.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/statuses.hpp"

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
    give_status(world, entity, phase.status, {});
    world.report(EventKind::phase_began, entity).amount = static_cast<std::int64_t>(phase.calls);
}

void watch_health_and_time(World& world, Entity entity) {
    const Health health = world.entities.get<Health>(entity);
    int floor = 0;
    for (Phase& phase : world.entities.get<Phases>(entity).entries) {
        const int gate =
            phase.lasts > 0
                ? std::max(static_cast<int>(phase.below * static_cast<float>(health.max)), 1)
                : 0;
        if (!phase.begun &&
            (health.share() <= phase.below || (gate > 0 && health.current <= gate) ||
             (phase.after > 0 && ++phase.ticks >= to_ticks(phase.after)))) {
            begin(world, entity, phase);
        } else if (phase.begun && phase.age < to_ticks(phase.lasts) &&
                   ++phase.age == to_ticks(phase.lasts)) {
            cure_status(world, entity, phase.status);
        }
        floor = phase.age < to_ticks(phase.lasts) ? std::max(floor, gate) : floor;
    }
    world.entities.get<Health>(entity).floor = floor;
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
            setting<&Phase::lasts>(
                "lasts", accepts::seconds(),
                "If above 0, the phase cannot be skipped: no damage takes the entity lower than "
                "`below` until the phase has lasted this long."),
            setting<&Phase::status>("status", name_of("status"),
                                    "A status that the entity has from the phase's beginning, and "
                                    "until `lasts` is over."),
            setting<&Phase::calls>("calls", {"", 0, 1000},
                                   "For a wave's boss: the budget that the phase spends on the "
                                   "place's own threats, or else on the wave's."),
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
