#include "sim/rules/overrides.hpp"

#include <memory>
#include <span>

namespace flakfall {
namespace {

double scaled(double number, double percent, const Field& field) {
    const double exact =
        std::clamp(number * percent / 100, field.accepts.least, field.accepts.most);
    return field.kind == ValueKind::whole ? std::round(exact) : exact;
}

Scalar scaled(const Scalar& value, double percent, const Field& field) {
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        return Vec2{static_cast<float>(scaled(double{vector->x}, percent, field)),
                    static_cast<float>(scaled(double{vector->y}, percent, field))};
    }
    return scaled(std::get<double>(value), percent, field);
}

const Value& value_at(const Change& change, int level) {
    return change.levels[std::min(static_cast<std::size_t>(level), change.levels.size()) - 1];
}

void apply_set(const Change& change, int level, Blueprint& blueprint) {
    const ComponentType& type = *change.type;
    void* record = blueprint.ensure(type).data();
    if (change.entry) {
        record = type.entries->ensure(record, change.entry);
    }
    if (record == nullptr) {
        blueprint.left_out = type.only_look ? blueprint.left_out : LeftOut{&type, change.entry};
    } else if (change.field != nullptr) {
        change.field->set(record, value_at(change, level));
    }
}

void apply_percent(const Change& change, int level, Part& part) {
    if (void* record = part.type->record(part.data(), change.entry)) {
        const double percent = std::get<double>(std::get<Scalar>(value_at(change, level)));
        const Value before = change.field->get(record);
        change.field->set(record, scaled(std::get<Scalar>(before), percent, *change.field));
    }
}

void apply(const Change& change, int level, Blueprint& blueprint) {
    using Operation = Change::Operation;
    const ComponentType& type = *change.type;
    if (change.operation == Operation::set || change.operation == Operation::add) {
        apply_set(change, level, blueprint);
    } else if (blueprint.find(type) == nullptr) {
        return;
    } else if (change.operation == Operation::restyle) {
        if (type.record(blueprint.find(type)->data(), change.entry) != nullptr) {
            apply_set(change, level, blueprint);
        }
    } else if (change.operation == Operation::percent) {
        apply_percent(change, level, blueprint.ensure(type));
    } else if (change.entry) {
        type.entries->erase(blueprint.ensure(type).data(), change.entry);
    } else {
        blueprint.erase(type);
    }
}

} // namespace

void apply(const Overrides& overrides, int level, Blueprints& blueprints) {
    for (const Change& change : overrides) {
        // Heirs are listed in the order of the prefabs, so each search goes on from the last.
        std::span<Blueprint> rest = blueprints.prefabs;
        for (const Name name : change.reach) {
            if (change.on_mode) {
                if (name == blueprints.mode.name) {
                    apply(change, level, blueprints.mode);
                }
                continue;
            }
            Blueprint* prefab = find_named(rest, name);
            prefab = prefab != nullptr ? prefab : find_named(blueprints.prefabs, name);
            if (prefab != nullptr) {
                apply(change, level, *prefab);
                rest = {prefab + 1, std::to_address(blueprints.prefabs.end())};
            }
        }
    }
}

void apply(const Overrides& overrides, Blueprint& blueprint) {
    for (const Change& change : overrides) {
        apply(change, 1, blueprint);
    }
}

std::optional<Value> current_value(const Change& change, const Blueprints& blueprints) {
    const Blueprint* blueprint =
        change.on_mode ? &blueprints.mode : find_named(blueprints.prefabs, change.reach.front());
    const Part* part = blueprint != nullptr ? blueprint->find(*change.type) : nullptr;
    const void* record =
        part != nullptr ? change.type->record(part->data(), change.entry) : nullptr;
    return record != nullptr && change.field != nullptr ? std::optional{change.field->get(record)}
                                                        : std::nullopt;
}

} // namespace flakfall
