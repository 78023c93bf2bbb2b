#include "missions/mission_toml.hpp"

#include "content/mod.hpp"
#include "content/tree/write_toml.hpp"

#include <deque>
#include <utility>

namespace flakfall::missions {
namespace {

Words mission_key_order() {
    Words order{"format", "mod", "mission_set", "mission", "extends"};
    const auto add = [&](const Fields& fields) {
        for (const Field& field : fields) {
            order.push_back(field.name);
        }
    };
    order.emplace_back("name");
    add(fields_of<Mission>());
    add(fields_of<Sortie>());
    add(fields_of<Place>());
    add(fields_of<Land>());
    add(fields_of<MissionFigures>());
    order.insert(order.end(), {"land", "props", "set", "percent", "sorties"});
    order.insert(order.end(), medal_names.begin(), medal_names.end());
    return order;
}

/// Removes what was written outside the definition at `prefix`. Returns whether anything is left.
bool keep_own(Node& node, const std::string& prefix) {
    for (auto child = node.children.begin(); child != node.children.end();) {
        child = keep_own(child->second, prefix) ? std::next(child) : node.children.erase(child);
    }
    return !node.children.empty() || node.path.starts_with(prefix);
}

} // namespace

std::string write_missions(const Node& tree, std::vector<Comment> comments) {
    static const Words order = mission_key_order();
    return write_toml(tree, order, std::move(comments));
}

Node text_node(std::string_view text) {
    return {.kind = Node::Kind::text, .text = std::string{text}};
}

Node number_node(double number) {
    return {.kind = Node::Kind::number, .number = number};
}

Node flag_node(bool flag) {
    return {.kind = Node::Kind::flag, .flag = flag};
}

Node& table_at(Node& tree, const Words& path) {
    Node* table = &tree;
    for (const std::string_view key : path) {
        table = &table->children[std::string{key}];
        if (!table->is_table()) {
            *table = {};
        }
    }
    return *table;
}

std::string text_at(const Node& table, std::string_view key) {
    const Node* found = table.find(key);
    return found != nullptr ? found->text : "";
}

void erase_definition(Node& tree, const std::string& table, const std::string& key) {
    if (const auto found = tree.children.find(table); found != tree.children.end() &&
                                                      found->second.children.erase(key) > 0 &&
                                                      found->second.children.empty()) {
        tree.children.erase(found);
    }
}

Node own_keys_of(const Node& definition) {
    Node own = definition;
    keep_own(own, definition.path + '.');
    return own;
}

std::shared_ptr<const Content> load_with(const Content& game, OtherMods others, const Mod& mod,
                                         Problems& problems) {
    DataSources sources = game.sources;
    sources.trust = StockTrust::media;
    sources.with_languages = false;
    if (others == OtherMods::left_out) {
        sources.mods.clear();
        sources.sets.clear();
    }
    std::deque<Mod> read;
    Mods mods;
    for (const std::filesystem::path& path : sources.mods) {
        // A file may have been deleted or broken since the game loaded it.
        if (const Mod& other = read.emplace_back(read_mod(path, sources.queries));
            path != mod.path && other.problems.errors() == 0 &&
            other.identity() != mod.identity()) {
            mods.push_back(&other);
        }
    }
    mods.push_back(&mod);
    return load_content(sources, mods, {}, problems);
}

} // namespace flakfall::missions
