#include "replay/read_rules.hpp"

#include "content/default_titles.hpp"
#include "content/read/blueprints.hpp"
#include "content/read/rules.hpp"
#include "content/tree/parse.hpp"

namespace flakfall {

namespace {

/// Applies a change to the tree: each definition wholly replaces the one of its name, and `false`
/// removes it.
void replace_definitions(Node& tree, Node change) {
    for (auto& [key, table] : change.children) {
        const auto found = tree.children.find(key);
        if (found == tree.children.end() || !found->second.is_table() || !table.is_table()) {
            tree.children.insert_or_assign(key, std::move(table));
            continue;
        }
        for (auto& [name, definition] : table.children) {
            if (definition.is_removal()) {
                found->second.children.erase(name);
            } else {
                found->second.children.insert_or_assign(name, std::move(definition));
            }
        }
    }
}

} // namespace

std::shared_ptr<const Rules> patched(const Rules& before, const RulesPatch& patch) {
    const auto rules = std::make_shared<Rules>(patch.only_prefabs ? before : patch.rules);
    if (!patch.only_prefabs) {
        rules->prefabs = before.prefabs;
    }
    rules->names.add_all(patch.only_prefabs ? patch.rules.names : before.names);
    std::erase_if(rules->prefabs, [&](const Blueprint& prefab) {
        return std::ranges::count(patch.removed_prefabs, prefab.name) > 0;
    });
    for (const Blueprint& prefab : patch.rules.prefabs) {
        if (Blueprint* old = find_named(rules->prefabs, prefab.name)) {
            *old = prefab;
        } else {
            rules->prefabs.push_back(prefab);
        }
    }
    return rules;
}

std::optional<RulesPatch> RulesReader::read(const std::shared_ptr<const Source>& source,
                                            Problems& problems) {
    std::optional<Node> parsed = parse_toml(source, problems);
    if (!parsed) {
        return std::nullopt;
    }
    RulesPatch patch;
    std::vector<std::string> changed;
    if (const Node* prefabs = parsed->find("prefab")) {
        for (const auto& [name, definition] : prefabs->children) {
            if (definition.is_removal()) {
                patch.removed_prefabs.emplace_back(name);
            } else {
                changed.push_back(name);
            }
        }
        patch.only_prefabs = parsed->children.size() == 1 && patch.removed_prefabs.empty();
    }
    replace_definitions(*tree_, std::move(*parsed));

    // A replay's rules have no `extends`.
    std::map<std::string_view, Inheritance> inheritance;
    for (const std::string_view table : rule_tables) {
        inheritance[table] = {};
    }
    MediaLibrary no_media{{}, problems};
    Reader reader{.root = *tree_,
                  .inheritance = inheritance,
                  .media = no_media,
                  .names = patch.rules.names,
                  .problems = problems,
                  .from_replay = true};
    check_top_level(reader, rule_tables);
    patch.rules.prefabs = read_prefabs(reader, {changed.begin(), changed.end()});
    if (!patch.only_prefabs) {
        read_all_but_prefabs(reader, patch.rules);
    }
    if (problems.errors() > 0) {
        return std::nullopt;
    }
    add_default_titles(patch.rules);
    return patch;
}

std::shared_ptr<const Content> read_rules(const std::shared_ptr<const Source>& source,
                                          Problems& problems) {
    RulesReader reader;
    std::optional<RulesPatch> all = reader.read(source, problems);
    if (!all) {
        return nullptr;
    }
    const auto content = std::make_shared<Content>();
    content->rules = std::make_shared<Rules>(std::move(all->rules));
    content->tree = reader.tree();
    return content;
}

} // namespace flakfall
