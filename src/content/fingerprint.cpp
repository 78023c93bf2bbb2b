#include "content/fingerprint.hpp"

#include "content/read/rules.hpp"
#include "core/hash.hpp"

namespace flakfall {
namespace {

bool is_look_component(std::string_view key) {
    const ComponentType* type = find_component_type(key);
    return type != nullptr && type->only_look;
}

void add_value(Hash& hash, const Node& node) {
    hash.add_whole(node.kind).add_whole(node.flag).add_number(static_cast<float>(node.number));
    hash.add_text(node.text).add_whole(node.items.size());
    for (const Node& item : node.items) {
        add_value(hash, item);
    }
}

void add_rules(Hash& hash, const Node& node, const std::set<std::string>& look_paths,
               int first_layer) {
    if (node.replaces && node.place.source->layer >= first_layer) {
        hash.add_text(node.path);
    }
    if (node.children.empty()) {
        if (node.place.source->layer >= first_layer && !look_paths.contains(node.path)) {
            add_value(hash.add_text(node.path), node);
        }
        return;
    }
    for (const auto& [key, child] : node.children) {
        if (!is_look_component(key)) {
            add_rules(hash, child, look_paths, first_layer);
        }
    }
}

} // namespace

std::uint64_t fingerprint_rules(const Node& tree, const std::set<std::string>& look_paths,
                                int first_layer) {
    Hash hash;
    for (const auto& [key, table] : tree.children) {
        // A mod that adds missions changes no game that has a table of scores.
        const bool is_aside = first_layer > 0 && (key == "mission" || key == "mission_set");
        if (!is_aside && std::ranges::find(rule_tables, key) != rule_tables.end()) {
            add_rules(hash, table, look_paths, first_layer);
        }
    }
    return hash.value() == Hash{}.value() ? 0 : hash.value();
}

} // namespace flakfall
