#include "content/read/blueprints.hpp"

#include "content/read/child_circles.hpp"
#include "content/read/reactions.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/animations.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/statuses.hpp"
#include "sim/controllers/controller.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {
namespace {

bool allows(Scope scope, const ComponentType& type) {
    return (type.scope == scope || type.scope == Scope::both) && type.id != type_id<Mode>;
}

bool check_among(Reader& reader, const Words& known, std::string_view noun, std::string_view key,
                 const Node& node) {
    const bool is_known = std::ranges::find(known, key) != known.end();
    if (!is_known) {
        reader.unknown_key(node, key, noun, known);
    }
    return is_known;
}

void read_entries(Reader& reader, const ComponentType& type, const Node& table, void* component) {
    reader.for_each_table(&table, [&](std::string_view key, const Node& entry) {
        if (!check_entry_name(reader, type, key, entry)) {
            return;
        }
        if (void* record = type.entries->ensure(component, reader.names.add(key))) {
            reader.read_fields(type.fields, entry, record);
            if (type.id == type_id<Reactions>) {
                check_reaction(reader, entry);
            }
        } else {
            reader.problems.error(
                entry.key_place,
                fmt::format("{} has more than {} entries", table.path, type.entries->capacity),
                "Remove some.");
        }
    });
}

void check_controller(Reader& reader, const Controller& controller, const Node& definition) {
    std::vector<Words> needs;
    for (const ComponentType* type : controller.needs) {
        if (type->id != type_id<Transform>) {
            needs.push_back({type->name});
        }
    }
    for (const std::string_view ability : controller.abilities) {
        needs.push_back({"abilities", ability});
    }
    for (const Words& need : needs) {
        if (const Node* given = definition.find(need); given == nullptr || given->is_removal()) {
            reader.missing(*definition.find(Words{"controllers", controller.key}),
                           fmt::format("the {} controller needs {}, which is missing",
                                       controller.key, fmt::join(need, ".")),
                           fmt::format("Add it, or write controllers.{} = false.", controller.key));
        }
    }
}

Blueprint read_prefab(Reader& reader, Name name, const Node& definition) {
    Blueprint blueprint{name};
    blueprint.ensure<Transform>();
    for (const auto& [key, node] : definition.children) {
        const ComponentType* type =
            key == "extends" ? nullptr
                             : component_for(reader, Scope::prefab, key, node, {"extends"});
        if (type != nullptr && reader.is_table(node)) {
            read_component(reader, *type, node, blueprint);
        } else if (type != nullptr && type->id == type_id<Transform> && node.is_removal()) {
            reader.problems.error(node.place, "every prefab has a transform", "Remove this line.");
        }
    }
    check_needs(reader, blueprint, definition);
    const Node* size = definition.find(Words{"sprite", "size"});
    if (size != nullptr && blueprint.find<Blast>() != nullptr) {
        reader.problems.error(size->key_place, "a blast's sprite is always as large as the blast",
                              "Remove sprite.size, and set blast.radius.");
    }
    return blueprint;
}

} // namespace

Words component_names(Scope scope) {
    Words names;
    for (const ComponentType& type : component_types()) {
        if (allows(scope, type)) {
            names.push_back(type.name);
        }
    }
    return names;
}

const ComponentType* component_for(Reader& reader, Scope scope, std::string_view key,
                                   const Node& node, const Words& other_keys) {
    const ComponentType* type = find_component_type(key);
    if (type != nullptr && allows(scope, *type)) {
        return type;
    }
    Words known = component_names(scope);
    std::vector<std::string> owners;
    for (const std::string_view name : known) {
        if (find_field(find_component_type(name)->fields, key) != nullptr) {
            owners.push_back(fmt::format("{}.{}", name, key));
        }
    }
    if (!owners.empty() && !node.is_table()) {
        reader.problems.error(node.key_place,
                              fmt::format("{} is a key of a component, not a component", key),
                              fmt::format("Did you mean {}?", fmt::join(owners, " or ")));
        return nullptr;
    }
    known.insert(known.end(), other_keys.begin(), other_keys.end());
    reader.unknown_key(node, key, scope == Scope::prefab ? "component" : "key", known);
    return nullptr;
}

bool check_entry_name(Reader& reader, const ComponentType& type, std::string_view key,
                      const Node& node) {
    if (type.id == type_id<Statuses>) {
        return reader.check_name("status", key, node.key_place);
    }
    if (type.id == type_id<Animations>) {
        Words events;
        std::ranges::transform(triggers(), std::back_inserter(events), &Trigger::name);
        return check_among(reader, events, "event", key, node);
    }
    const bool of_controllers = type.id == type_id<Controllers>;
    if (!of_controllers && type.id != type_id<Abilities>) {
        return true;
    }
    Words known;
    for (const Controller& controller : controllers()) {
        std::ranges::copy(of_controllers ? Words{controller.key} : controller.abilities,
                          std::back_inserter(known));
    }
    return check_among(reader, known, of_controllers ? "controller" : "ability", key, node);
}

void read_component(Reader& reader, const ComponentType& type, const Node& table,
                    Blueprint& blueprint, const Words& other_keys) {
    void* component = blueprint.ensure(type).data();
    if (type.entries) {
        read_entries(reader, type, table, component);
    } else {
        reader.read_fields(type.fields, table, component, other_keys);
    }
}

void check_needs(Reader& reader, const Blueprint& blueprint, const Node& definition) {
    if (const auto* attached = blueprint.find<Controllers>()) {
        for (const Attachment& attachment : attached->entries) {
            check_controller(reader, *find_named(controllers(), attachment.name), definition);
        }
    }
    for (const Part& part : blueprint.parts) {
        for (const std::string_view need : part.type->needs) {
            const Node* given = definition.find(need);
            if (given == nullptr || given->is_removal()) {
                reader.missing(given != nullptr ? *given : *definition.find(part.type->name),
                               fmt::format("{} needs {}, which is missing", part.type->name, need),
                               fmt::format("Add {}, or write {} = false.", need, part.type->name));
            }
        }
    }
}

std::vector<Blueprint> read_prefabs(Reader& reader, const Words& names) {
    std::vector<Blueprint> prefabs;
    const Node* table = reader.root.find("prefab");
    if (table == nullptr || !reader.is_table(*table)) {
        return prefabs;
    }
    for (const std::string_view name : names) {
        if (const Node& definition = *table->find(name); reader.is_table(definition)) {
            reader.in_orphan = reader.inheritance.at("prefab").is_orphan(name);
            prefabs.push_back(read_prefab(reader, reader.names.add(name), definition));
            reader.in_orphan = false;
        }
    }
    refuse_circles_of_children(*table, names, reader.problems);
    return prefabs;
}

} // namespace flakfall
