#include "content/read/reader.hpp"

#include "content/read/values.hpp"
#include "content/value_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {

bool Reader::is_table(const Node& node) {
    if (!node.is_table() && !node.is_removal()) {
        problems.error(node.place, fmt::format("{} is {}", excerpt(node.path), node.describe()),
                       "Expected a table: give its keys with dots (name.key = value), or {} for "
                       "its defaults, or false to remove it.");
    }
    return node.is_table();
}

void Reader::read_fields(const Fields& fields, const Node& table, void* record,
                         const Words& other_keys) {
    for (const auto& [key, node] : table.children) {
        if (std::ranges::find(other_keys, key) != other_keys.end()) {
            continue;
        }
        for_each_setting(fields, key, node, other_keys, [&](const Field& field, const Node& given) {
            if (const auto value = read_value(*this, field, given)) {
                field.set(record, *value);
            }
        });
    }
    for (const Field& field : fields) {
        if (!field.accepts.required || table.find(field.name) != nullptr ||
            (from_replay && field.role == Role::look)) {
            continue;
        }
        const auto similar = closest_word(field.name, table.keys());
        const bool reported_as_misspelt = similar && find_field(fields, *similar) == nullptr;
        if (!reported_as_misspelt) {
            missing(table, fmt::format("{} has no {}", excerpt(table.path), field.name),
                    fmt::format("Add it: {}.", describe_expected(field)));
        }
    }
}

void Reader::for_each_setting(const Fields& fields, std::string_view key, const Node& node,
                              const Words& other_keys,
                              const std::function<void(const Field&, const Node&)>& visit) {
    const std::string prefix = fmt::format("{}.", key);
    Words inner;
    for (const Field& field : fields) {
        if (field.name.starts_with(prefix)) {
            inner.push_back(field.name.substr(prefix.size()));
        }
    }
    if (inner.empty()) {
        if (const Field* field = settable_field(fields, key, node, other_keys)) {
            visit(*field, node);
        }
    } else if (is_table(node)) {
        for (const auto& [name, child] : node.children) {
            if (const Field* field = find_field(fields, prefix + name)) {
                visit(*field, child);
            } else {
                unknown_key(child, name, "key", inner);
            }
        }
    }
}

const Node* Reader::required_table(const Words& path) {
    const Node* table = root.find(path);
    if (table == nullptr || table->is_removal()) {
        missing(table != nullptr ? *table : root,
                fmt::format("there is no [{}] table", fmt::join(path, ".")),
                "The game needs it: restore it from the stock assets.");
        return nullptr;
    }
    return is_table(*table) ? table : nullptr;
}

const Field* Reader::settable_field(const Fields& fields, std::string_view key, const Node& node,
                                    const Words& other_keys) {
    const Field* field = find_field(fields, key);
    if (field != nullptr && field->role == Role::fix && !from_replay) {
        field = nullptr;
    }
    if (field != nullptr && from_replay && field->role == Role::look) {
        problems.error(node.key_place, fmt::format("{} is a look, not a rule", excerpt(node.path)),
                       "Remove it.");
        return nullptr;
    }
    if (field != nullptr && field->role != Role::state) {
        if (field->role == Role::look) {
            look_paths.insert(node.path);
        }
        return field;
    }
    Words known = other_keys;
    for (const Field& candidate : fields) {
        const std::string_view name = candidate.name.substr(0, candidate.name.find('.'));
        if (candidate.is_key() && (known.empty() || known.back() != name)) {
            known.push_back(name);
        }
    }
    if (field == nullptr) {
        unknown_key(node, key, "key", known);
    } else {
        problems.error(node.key_place,
                       fmt::format("{} is kept by the running game, and cannot be set", node.path),
                       suggest("", known));
    }
    return nullptr;
}

void Reader::unknown_key(const Node& node, std::string_view key, std::string_view noun,
                         const Words& known) {
    const std::string_view path = node.path;
    const std::string_view table =
        path.substr(0, path.size() - std::min(path.size(), key.size() + 1));
    problems.error(node.key_place,
                   fmt::format("unknown {} \"{}\"{}{}", noun, excerpt(key),
                               table.empty() ? "" : " in ", excerpt(table)),
                   suggest(key, known));
}

void Reader::missing(const Node& table, std::string what, std::string fix, Diagnosis diagnosis) {
    if (!in_orphan) {
        problems.missing(table.key_place, std::move(what), std::move(fix), std::move(diagnosis));
    }
}

bool Reader::check_name(std::string_view table, std::string_view name, const Location& place) {
    const Node* definitions = root.find(table);
    const Node* definition = definitions != nullptr ? definitions->find(name) : nullptr;
    if (definition != nullptr && !definition->is_removal()) {
        mentioned.insert(definition->path);
        return true;
    }
    problems.unknown_name(place, table, name,
                          [&] { return definitions != nullptr ? definitions->keys() : Words{}; });
    return false;
}

} // namespace flakfall
