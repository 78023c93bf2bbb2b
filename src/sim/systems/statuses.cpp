#include "sim/components/statuses.hpp"

#include "sim/actions/limits.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/children.hpp"
#include "sim/rules/rules.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

constexpr int checks_a_change = 250;

void count_and_drop(const World& world, Statuses& statuses) {
    // In an old replay, overrides may have listed more statuses than an entity could hold then.
    while (statuses.entries.size() > most_statuses(world)) {
        statuses.entries.erase(statuses.entries.end() - 1);
    }
    for (HeldStatus* held = statuses.entries.begin(); held != statuses.entries.end();) {
        const Status* status = find_named(world.rules->statuses, held->name);
        if (status == nullptr ||
            (status->seconds > 0 && held->ticks >= std::max(to_ticks(status->seconds), 1))) {
            statuses.entries.erase(held);
        } else {
            held->ticks = std::min(held->ticks, 999'999'999) + 1;
            ++held;
        }
    }
}

} // namespace

void statuses_system(World& world) {
    EntityManager& entities = world.entities;
    entities.each<Statuses>([&](Entity entity, Statuses& statuses) {
        count_and_drop(world, statuses);
        if (!statuses.entries.empty()) {
            entities.ensure<Altered>(entity);
        }
    });
    bool children_changed = false;
    entities.each_in_order<Altered>([&](Entity entity, const Altered& altered) {
        const auto* statuses = entities.try_get<Statuses>(entity);
        const bool is_current =
            statuses != nullptr &&
            std::ranges::equal(altered.names, statuses->entries, {}, {}, &HeldStatus::name);
        if (!is_current && !world.runaway && afford_checks(world, checks_a_change)) {
            children_changed = children_changed || entities.has<Children>(entity);
            refresh_alone(world, entity, *world.blueprints);
            children_changed = children_changed || entities.has<Children>(entity);
        }
    });
    if (children_changed) {
        refresh_children(world);
    }
}

} // namespace flakfall
