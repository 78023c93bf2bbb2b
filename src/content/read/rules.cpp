#include "content/read/rules.hpp"

#include "content/read/modes.hpp"
#include "content/read/overrides.hpp"
#include "content/read/places.hpp"
#include "content/read/siege/batteries.hpp"
#include "content/read/siege/checks.hpp"
#include "content/read/siege/missions.hpp"
#include "content/read/siege/rewards.hpp"
#include "content/read/siege/stuck_threats.hpp"
#include "content/read/siege/waves.hpp"
#include "content/read/warnings/checks.hpp"

namespace flakfall {

Words definition_tables() {
    Words tables = rule_tables;
    tables.insert(tables.end(),
                  {"effect", "fire", "picture", "piece", "palette", "bot", "goal", "codex"});
    return tables;
}

Words top_level_tables() {
    Words tables = definition_tables();
    tables.insert(tables.end(), {"game", "look", "language", "format"});
    return tables;
}

std::map<std::string_view, Inheritance> resolve_extends(Node& tree, const Words& tables,
                                                        Problems& problems) {
    std::map<std::string_view, Inheritance> inheritance;
    for (const std::string_view table : tables) {
        Inheritance& of_table = inheritance[table];
        if (const auto found = tree.children.find(table); found != tree.children.end()) {
            of_table.resolve(found->second, problems);
        }
    }
    return inheritance;
}

void check_top_level(Reader& reader, const Words& known) {
    for (const auto& [key, node] : reader.root.children) {
        if (std::ranges::find(known, key) != known.end()) {
            continue;
        }
        if (node.is_table() && find_component_type(key) == nullptr) {
            reader.unknown_key(node, key, "table", known);
        } else {
            reader.problems.error(node.key_place,
                                  excerpt(key) + " stands outside any prefab or mode",
                                  "Put a line such as [prefab.missile] above it, or give the whole "
                                  "key: prefab.missile.gravity.speed.");
        }
    }
}

void read_all_but_prefabs(Reader& reader, Rules& rules) {
    rules.statuses = read_statuses(reader);
    rules.modes = read_modes(reader, read_waves);
    rules.places = read_places(reader);
    rules.difficulties = read_difficulties(reader);
    rules.formations = read_formations(reader);
    read_rewards(reader, rules);
    read_batteries(reader, rules);
    read_missions(reader, rules);
}

void warn_of_rules(Reader& reader, const Rules& rules) {
    warn_of_stuck_threats(reader, rules);
    Audit audit{reader, rules, outlooks_with_siege(rules)};
    warn_of_idle_reactions(audit);
    warn_of_idle_parts(audit);
    warn_of_idle_places(audit);
    warn_of_idle_waves(audit);
    warn_of_idle_cards(audit);
    warn_of_idle_missions(audit);
}

} // namespace flakfall
