#include "content/fingerprint.hpp"

#include "content/read/rules.hpp"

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

} // namespace

void for_each_rule_key(const Node& node, const std::set<std::string>& look_paths,
                       const std::function<void(const RuleKey&)>& visit) {
    if (node.replaces) {
        visit({node, true});
    }
    if (node.children.empty() && !look_paths.contains(node.path)) {
        visit({node});
    }
    for (const auto& [key, child] : node.children) {
        if (!is_look_component(key)) {
            for_each_rule_key(child, look_paths, visit);
        }
    }
}

void add_to_fingerprint(Hash& hash, const RuleKey& key) {
    hash.add_text(key.node.path);
    if (!key.is_replacement) {
        add_value(hash, key.node);
    }
}

std::uint64_t fingerprint_rules(const Node& tree, const std::set<std::string>& look_paths) {
    Hash hash;
    for (const std::string_view name : rule_tables) {
        if (const Node* table = tree.find(name)) {
            for_each_rule_key(*table, look_paths,
                              [&](const RuleKey& key) { add_to_fingerprint(hash, key); });
        }
    }
    return hash.value();
}

} // namespace flakfall
