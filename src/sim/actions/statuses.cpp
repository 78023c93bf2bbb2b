#include "sim/actions/statuses.hpp"

#include "sim/actions/limits.hpp"
#include "sim/components/children.hpp"
#include "sim/components/immunity.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/statuses.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

std::size_t most_statuses(const World& world) {
    return world.mode().stops_when_full ? Statuses::most : Statuses::most_in_old_replays;
}

void give_status(World& world, Entity entity, Name status, const Credit& giver) {
    if (!status || !world.entities.has<Origin>(entity) || world.entities.has<Inert>(entity)) {
        return;
    }
    if (const auto* immunity = world.entities.try_get<Immunity>(entity);
        immunity != nullptr && std::ranges::count(immunity->to, status) > 0) {
        return;
    }
    auto& held = world.entities.ensure<Statuses>(entity).entries;
    if (HeldStatus* again = find_named(held, status)) {
        *again = {status, 0, giver};
    } else if (held.size() < most_statuses(world)) {
        held.push_back({status, 0, giver});
    } else {
        stop_for_lack_of_room(world, entity, {&component_type<Statuses>(), status});
    }
}

void cure_status(World& world, Entity entity, Name status) {
    if (status && has_status(world, entity, status)) {
        auto& held = world.entities.get<Statuses>(entity).entries;
        held.erase(find_named(held, status));
    }
}

bool has_status(const World& world, Entity entity, Name status) {
    const auto* statuses = world.entities.try_get<Statuses>(entity);
    return statuses != nullptr && find_named(statuses->entries, status) != nullptr;
}

bool is_stunned(const World& world, Entity entity) {
    const auto* altered = world.entities.try_get<Altered>(entity);
    const auto* parent = world.entities.try_get<Parent>(entity);
    return (altered != nullptr && altered->stunned) ||
           (parent != nullptr && is_stunned(world, parent->entity));
}

std::optional<Credit> credit_of_status(const World& world, Entity entity, Name reaction) {
    const auto* statuses = world.entities.try_get<Statuses>(entity);
    if (statuses == nullptr) {
        return std::nullopt;
    }
    const auto adds_it = [&](const Change& change) {
        return change.type->id == type_id<Reactions> && change.entry == reaction;
    };
    for (const HeldStatus& held : statuses->entries) {
        const Status* status = find_named(world.rules->statuses, held.name);
        if (status != nullptr && held.giver.source != Entity{} &&
            std::ranges::any_of(status->overrides, adds_it)) {
            return held.giver;
        }
    }
    return std::nullopt;
}

} // namespace flakfall
