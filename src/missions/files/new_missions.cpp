#include "missions/files/new_missions.hpp"

#include "missions/mission_toml.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

namespace flakfall::missions {
namespace {

/// Renames a definition wherever a key or a value names it, except in texts and looks.
void rename_in(Node& node, const std::string& from, const std::string& to) {
    node.text = node.text == from ? to : node.text;
    for (Node& item : node.items) {
        rename_in(item, from, to);
    }
    for (auto& [key, child] : node.children) {
        if (key != "title" && key != "sprite" && key != "effects") {
            rename_in(child, from, to);
        }
    }
    if (auto entry = node.children.extract(from)) {
        entry.key() = to;
        node.children.insert(std::move(entry));
    }
}

bool has_stock_keys(const Node& node) {
    return (node.key_place.source && node.key_place.source->layer == 0) || node.hides_another;
}

} // namespace

Node blank_mission(const std::string& key, const std::string& title) {
    Node tree;
    Node& mission = table_at(tree, {"mission", key});
    mission.children = {{"title", text_node(title)}, {"mode", text_node(plain_mission_mode)}};
    table_at(mission, {"bronze"}).children["kills"] = number_node(1);
    table_at(mission, {"silver"}).children["damage"] = number_node(0);
    table_at(mission, {"gold"}).children["shots"] = number_node(3);
    return tree;
}

Node copy_of(const Content& content, Name mission, const std::string& key,
             const std::string& title) {
    const Rules& rules = *content.rules;
    Node tree;
    Node& copy = table_at(tree, {"mission", key}) =
        *content.tree->find(Words{"mission", rules.names.spell(mission)});
    copy.children.erase("extends");
    copy.children["title"] = text_node(title);
    if (const Place* place = find_named(rules.places, find_named(rules.missions, mission)->place);
        place != nullptr && !place->listed) {
        table_at(tree, {"place", key}) =
            own_keys_of(*content.tree->find(Words{"place", rules.names.spell(place->name)}));
        copy.children["place"] = text_node(key);
    }
    return tree;
}

Node copy_of(const Content& game, const SharedMission& shared, const std::string& key,
             const std::string& title) {
    Node code = shared.tree;
    Node tree;
    Node overrides;
    std::vector<std::pair<std::string, std::string>> new_names;
    for (const std::string table : {"mode", "prefab", "status", "formation", "place"}) {
        for (auto& [name, definition] : table_at(code, {table}).children) {
            const Node* known = game.tree->find(Words{table, name});
            if (known != nullptr && has_stock_keys(*known)) {
                if (table == "mode" || table == "prefab") {
                    table_at(overrides, {table, name}) = definition;
                }
                continue;
            }
            if (table == "mode" || table == "place") {
                definition.children["listed"] = flag_node(false);
            }
            table_at(tree, {table, name}) = definition;
            new_names.emplace_back(name, fmt::format("{}_{}", key, new_names.size() + 1));
        }
    }
    Node mission = table_at(code, {"mission"}).children.begin()->second;
    mission.children["title"] = text_node(title);
    if (!overrides.children.empty()) {
        merge_over(overrides, std::move(table_at(mission, {"set"})));
        mission.children["set"] = std::move(overrides);
    }
    table_at(tree, {"mission", key}) = std::move(mission);
    for (const auto& [name, new_name] : new_names) {
        for (auto& [table, definitions] : tree.children) {
            rename_in(definitions, name, new_name);
        }
    }
    return tree;
}

} // namespace flakfall::missions
