#include "content/read/warnings/checks.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/guard.hpp"
#include "sim/controllers/controller.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace flakfall {
namespace {

/// The controllers that put a component to work; none if a system does. A component that is named
/// after a controller does nothing without it, even if other controllers need the component.
Words readers_of(const ComponentType& type) {
    if (type.id == type_id<Transform> || type.id == type_id<Gravity> ||
        type.id == type_id<Health> || type.id == type_id<Guard>) {
        return {};
    }
    Words readers;
    for (const Controller& controller : controllers()) {
        if (std::ranges::count(controller.needs, &type) > 0) {
            if (controller.key == type.name) {
                return {controller.key};
            }
            readers.push_back(controller.key);
        }
    }
    return readers;
}

Words users_of(std::string_view ability) {
    Words users;
    for (const Controller& controller : controllers()) {
        if (std::ranges::count(controller.abilities, ability) > 0) {
            users.push_back(controller.key);
        }
    }
    return users;
}

std::optional<Finding> check_read(const Audit& audit, const Outlook& holder, const Words& readers) {
    // A controller that is written as `false` was switched off on purpose.
    const Node* listed = audit.node_of(holder, component_type<Controllers>());
    const auto is_there = [&](std::string_view key) {
        return holder.may_have(component_type<Controllers>(), Name{key}) ||
               (listed != nullptr && (listed->is_removal() || listed->find(key) != nullptr));
    };
    if (std::ranges::any_of(readers, is_there)) {
        return std::nullopt;
    }
    return Finding{fmt::format("does nothing: {} has no {} controller", audit.path_of(holder),
                               fmt::join(readers, " or ")),
                   fmt::format("Add controllers.{} = {{}} to the prefab.", readers.front())};
}

void warn_of_unread_settings(Audit& audit) {
    Verdicts verdicts{audit};
    for (const ComponentType& type : component_types()) {
        const Words readers = readers_of(type);
        for (const Outlook& holder : audit.outlooks.all()) {
            if (!readers.empty() && holder.may_have(type)) {
                verdicts.record_each_key(holder, type, {}, check_read(audit, holder, readers));
            }
        }
    }
    const ComponentType& abilities = component_type<Abilities>();
    for (const Outlook& holder : audit.outlooks.all()) {
        for (const Name ability : holder.entries_of(abilities)) {
            verdicts.record_each_key(holder, abilities, ability,
                                     check_read(audit, holder, users_of(audit.spell(ability))));
        }
    }
    verdicts.warn();
}

/// Checks that a component or controller which an override adds can have what it needs.
std::optional<Finding> check_needs_of(const Audit& audit, const Outlook& holder,
                                      const Change& change) {
    std::vector<const ComponentType*> needs;
    if (change.type->id == type_id<Controllers> && change.entry) {
        needs = find_named(controllers(), change.entry)->needs;
    }
    std::ranges::transform(change.type->needs, std::back_inserter(needs), find_component_type);
    for (const ComponentType* need : needs) {
        if (!holder.may_have(*need)) {
            return Finding{fmt::format("does nothing without {}, which {} never has", need->name,
                                       audit.path_of(holder)),
                           fmt::format("Set {} too, or change another prefab.", need->name)};
        }
    }
    return std::nullopt;
}

std::optional<Finding> check_scaled(const Audit& audit, const Outlook& holder,
                                    const Change& change) {
    const ComponentType& type = *change.type;
    const Field& field = *change.field;
    if (!holder.may_have(type, change.entry)) {
        return Finding{fmt::format("scales nothing: {} never has it", audit.path_of(holder)),
                       "Check the name, or use set to add it."};
    }
    const void* record = holder.own_record(type, change.entry);
    const bool is_set = std::ranges::any_of(holder.changes, [&](const LayeredChange& one) {
        return one.change->field == &field && one.change->operation == Change::Operation::set;
    });
    if (record != nullptr && !is_set && field.get(record) == Value{Scalar{0.0}}) {
        return Finding{fmt::format("scales {}, which is always 0", field.name),
                       "Use set to give it a value.", field.name};
    }
    return std::nullopt;
}

void warn_of_idle_overrides(Audit& audit) {
    Verdicts verdicts{audit};
    for (const Outlook& holder : audit.outlooks.all()) {
        for (const LayeredChange& one : holder.changes) {
            const Change& change = *one.change;
            if (one.is_of_status || change.operation == Change::Operation::remove) {
                continue;
            }
            if (change.operation == Change::Operation::percent) {
                verdicts.record(holder, change, check_scaled(audit, holder, change));
            } else if (!change.type->needs.empty() || change.type->id == type_id<Controllers>) {
                verdicts.record(holder, change, check_needs_of(audit, holder, change));
            }
        }
    }
    verdicts.warn();
}

/// Warns of each layer that by itself gives a prefab or mode more entries than it can hold.
void warn_of_crowding(Audit& audit, const Outlook& holder) {
    std::map<std::pair<const Overrides*, const ComponentType*>, std::set<Name>> tables;
    for (const LayeredChange& one : holder.changes) {
        const Change& change = *one.change;
        if (!change.entry || one.is_of_status || change.operation == Change::Operation::percent) {
            continue;
        }
        const auto [table, is_new] = tables.try_emplace({one.layer, change.type});
        std::set<Name>& entries = table->second;
        if (const Part* part = is_new ? holder.own->find(*change.type) : nullptr) {
            const std::vector<Name> own = change.type->record_names(part->data());
            entries.insert(own.begin(), own.end());
        }
        if (change.operation == Change::Operation::remove) {
            entries.erase(change.entry);
        } else if (entries.insert(change.entry).second &&
                   entries.size() == change.type->entries->capacity + 1) {
            audit.warn(audit.node_of(change),
                       {fmt::format("does not fit: {} holds at most {} entries under {}",
                                    audit.path_of(holder), change.type->entries->capacity,
                                    change.type->name),
                        "Remove some of the others."});
        }
    }
}

} // namespace

void warn_of_idle_parts(Audit& audit) {
    warn_of_unread_settings(audit);
    warn_of_idle_overrides(audit);
    for (const Outlook& holder : audit.outlooks.all()) {
        warn_of_crowding(audit, holder);
    }
}

} // namespace flakfall
