#include "content/read/overrides.hpp"

#include "content/read/blueprints.hpp"
#include "content/read/reactions.hpp"
#include "content/read/values.hpp"
#include "sim/components/mode.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/statuses.hpp"
#include "sim/components/transform.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {
namespace {

using Operation = Change::Operation;

const Field& percent_field() {
    static const Field field{.name = "percent", .accepts = {"percent", 0, 100'000}, .help = ""};
    return field;
}

/// Whether a node gives a value for each level. A field that is a list itself takes a list of
/// lists.
bool has_levels(const Field& field, const Node& node) {
    const Node* first = &node;
    for (int depth = (field.is_list() ? 1 : 0) + (field.kind == ValueKind::vector ? 1 : 0);
         depth > 0; --depth) {
        if (first->items.empty()) {
            return false;
        }
        first = &first->items.front();
    }
    return first->kind == Node::Kind::list && (first != &node || !node.items.empty());
}

/// Reads the lines that change one prefab or mode or, for a status, whatever entity has it.
class TargetReader {
public:
    TargetReader(Reader& reader, Overrides& overrides, Operation operation, std::string_view table,
                 std::string_view name)
        : reader_(reader), overrides_(overrides), operation_(operation), table_(table), name_(name),
          definition_(*reader.root.find(Words{table, name})) {}

    void read(const Node& lines) {
        const ComponentType& mode = component_type<Mode>();
        for (const auto& [key, node] : lines.children) {
            if (on_mode() && find_field(mode.fields, key) != nullptr) {
                read_field(mode, {}, {key}, node);
            } else if (const ComponentType* type = component_for(
                           reader_, on_mode() ? Scope::mode : Scope::prefab, key, node)) {
                read_table(*type, {}, {key}, node);
            }
        }
    }

private:
    bool on_mode() const { return table_ == "mode"; }
    bool of_status() const { return table_ == "status"; }

    static Words extended(Words path, std::string_view key) {
        path.push_back(key);
        return path;
    }

    /// Reads the overrides of a component, or of one of its entries.
    void read_table(const ComponentType& type, Name entry, const Words& path, const Node& node) {
        if (of_status() && type.id == type_id<Statuses>) {
            reader_.problems.error(node.key_place, "a status cannot change statuses",
                                   "Give it a reaction with status or cure.");
            return;
        }
        if (node.is_removal() && operation_ == Operation::set) {
            remove(type, entry, path, node);
        }
        if (!reader_.is_table(node)) {
            return;
        }
        const bool holds_entries = type.entries && !entry;
        const Node* present = definition_.find(path);
        if (is_taken_away(present, node) && !makes_a_whole(type, node)) {
            return; // A mod has removed what these lines were written for.
        }
        if (type.id == type_id<Reactions> && entry && present == nullptr &&
            operation_ == Operation::set && !(of_status() && is_some_prefabs(path))) {
            check_reaction(reader_, node);
        }
        if (!reader_.from_replay && !of_status() && type.id != type_id<Transform> &&
            (present == nullptr || present->is_removal())) {
            check_addition(type, node, holds_entries);
        }
        if (node.children.empty() && operation_ == Operation::set) {
            add(Operation::add, type, entry, path);
        }
        for (const auto& [key, child] : node.children) {
            if (holds_entries) {
                if (check_entry_name(reader_, type, key, child)) {
                    read_table(type, reader_.names.add(key), extended(path, key), child);
                }
            } else {
                read_field(type, entry, extended(path, key), child);
            }
        }
    }

    void remove(const ComponentType& type, Name entry, const Words& path, const Node& node) {
        if (type.id == type_id<Transform>) {
            reader_.problems.error(node.place, "every prefab has a transform", "Remove this line.");
        } else {
            add(Operation::remove, type, entry, path);
        }
    }

    static bool is_taken_away(const Node* present, const Node& lines) {
        return present != nullptr && present->is_removal() &&
               present->place.source->layer > lines.key_place.source->layer;
    }

    bool makes_a_whole(const ComponentType& type, const Node& lines) const {
        if (operation_ == Operation::percent) {
            return any_heir_has(type);
        }
        return type.entries || std::ranges::all_of(type.fields, [&](const Field& field) {
                   return !field.accepts.required || lines.find(field.name) != nullptr;
               });
    }

    /// Checks overrides that add a component or entry to the target: they must give every required
    /// key.
    void check_addition(const ComponentType& type, const Node& node, bool holds_entries) {
        if (operation_ == Operation::percent) {
            if (!any_heir_has(type)) {
                reader_.missing(node,
                                fmt::format("{} has no {} to scale", definition_.path, type.name),
                                "Use set to give it one.");
            }
            return;
        }
        for (const Field& field : type.fields) {
            if (!holds_entries && field.accepts.required && node.find(field.name) == nullptr) {
                reader_.missing(node,
                                fmt::format("{} is new, and has no {}", node.path, field.name),
                                "Set that too.");
            }
        }
    }

    bool is_some_prefabs(const Words& path) const {
        const Node* prefabs = reader_.root.find("prefab");
        return prefabs != nullptr &&
               std::ranges::any_of(prefabs->children, [&](const auto& prefab) {
                   return prefab.second.find(path) != nullptr;
               });
    }

    bool any_heir_has(const ComponentType& type) const {
        return std::ranges::any_of(inheritance().with_heirs(name_), [&](std::string_view heir) {
            const Node* component = reader_.root.find(Words{table_, heir, type.name});
            return component != nullptr && component->is_table();
        });
    }

    void read_field(const ComponentType& type, Name entry, const Words& path, const Node& node) {
        reader_.for_each_setting(
            type.fields, path.back(), node, {}, [&](const Field& field, const Node& given) {
                Words whole{path.begin(), path.end() - 1};
                std::ranges::copy(split_path(field.name), std::back_inserter(whole));
                read_levels(type, entry, whole, &field, given);
            });
    }

    void read_levels(const ComponentType& type, Name entry, const Words& path, const Field* field,
                     const Node& node) {
        if (node.is_removal() && field->kind != ValueKind::flag) {
            return;
        }
        const bool numeric = !field->is_list() &&
                             (field->kind == ValueKind::whole || field->kind == ValueKind::number ||
                              field->kind == ValueKind::vector);
        if (operation_ == Operation::percent && !numeric) {
            reader_.problems.error(
                node.key_place,
                fmt::format("{} is not a number, so percent cannot scale it", field->name),
                "Use set.");
            return;
        }
        const Field& shape = operation_ == Operation::percent ? percent_field() : *field;
        std::vector<Value> levels;
        for (const Node& level :
             has_levels(shape, node) ? std::span{node.items} : std::span{&node, 1}) {
            if (auto value = read_value(reader_, shape, level)) {
                levels.push_back(std::move(*value));
            }
        }
        if (!levels.empty()) {
            Change& change = add(operation_, type, entry, path);
            change.field = field;
            change.levels = std::move(levels);
        }
    }

    Change& add(Operation operation, const ComponentType& type, Name entry, const Words& path) {
        Change change{.operation = operation, .on_mode = on_mode(), .type = &type, .entry = entry};
        change.path = Name{fmt::format("{}.{}.{}", table_, name_, fmt::join(path, "."))};
        for (const std::string_view heir : of_status() ? Words{}
                                           : operation == Operation::percent
                                               ? inheritance().with_heirs(name_)
                                               : inheritance().inheritors(name_, path)) {
            change.reach.emplace_back(heir);
        }
        return overrides_.emplace_back(std::move(change));
    }

    const Inheritance& inheritance() const { return reader_.inheritance.at(table_); }

    Reader& reader_;
    Overrides& overrides_;
    Operation operation_;
    std::string_view table_;
    std::string_view name_;
    const Node& definition_;
};

void read_operation(Reader& reader, const Node* lines, Operation operation, Overrides& overrides) {
    reader.for_each_table(lines, [&](std::string_view table, const Node& targets) {
        if (table != "prefab" && table != "mode") {
            reader.unknown_key(targets, table, "start of a path", {"prefab", "mode"});
            return;
        }
        reader.for_each_table(&targets, [&](std::string_view name, const Node& target) {
            if (reader.check_name(table, name, target.key_place)) {
                TargetReader{reader, overrides, operation, table, name}.read(target);
            }
        });
    });
}

Overrides read_lines(Reader& reader, const Node& owner) {
    Overrides overrides;
    read_operation(reader, owner.find("set"), Operation::set, overrides);
    read_operation(reader, owner.find("percent"), Operation::percent, overrides);
    return overrides;
}

/// Reads one override from a replay's rules, which lists its targets under `reach` because those
/// rules have no `extends`.
void read_recorded_change(Reader& reader, const Node& item, Overrides& overrides) {
    reader.read_fields({}, item, nullptr, {"set", "percent", "reach"});
    const Node* reach = item.find("reach");
    if (reach == nullptr || reach->items.empty()) {
        reader.missing(item, fmt::format("{} reaches nothing", excerpt(item.path)),
                       "Give it a list named reach.");
        return;
    }
    for (Change& change : read_lines(reader, item)) {
        change.reach.clear();
        for (const Node& name : reach->items) {
            reader.check_name(change.on_mode ? "mode" : "prefab", name.text, name.place);
            change.reach.push_back(reader.names.add(name.text));
        }
        overrides.push_back(std::move(change));
    }
}

} // namespace

std::vector<Status> read_statuses(Reader& reader) {
    std::vector<Status> statuses;
    reader.for_each_definition("status", [&](Name name, const Node& definition) {
        Words other_keys = reader.override_keys();
        other_keys.emplace_back("extends");
        Status& status = statuses.emplace_back(reader.read<Status>(definition, {name}, other_keys));
        const auto read_own_lines = [&](std::string_view, const Node& owner) {
            for (const auto& [key, operation] :
                 {std::pair{"set", Operation::set}, {"percent", Operation::percent}}) {
                if (const Node* lines = owner.find(key);
                    lines != nullptr && reader.is_table(*lines)) {
                    TargetReader{reader, status.overrides, operation, "status",
                                 reader.names.spell(name)}
                        .read(*lines);
                }
            }
        };
        if (reader.from_replay) {
            reader.for_each_table(definition.find("changes"), read_own_lines);
        } else {
            read_own_lines("", definition);
        }
    });
    return statuses;
}

Overrides read_overrides(Reader& reader, const Node& owner) {
    if (!reader.from_replay) {
        return read_lines(reader, owner);
    }
    Overrides overrides;
    reader.for_each_table(owner.find("changes"), [&](std::string_view, const Node& item) {
        read_recorded_change(reader, item, overrides);
    });
    return overrides;
}

} // namespace flakfall
