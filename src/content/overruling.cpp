#include "content/overruling.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

bool has_same_value(const Node& one, const Node& other) {
    return one.kind == other.kind && one.flag == other.flag && one.number == other.number &&
           one.text == other.text && std::ranges::equal(one.items, other.items, has_same_value);
}

/// The node that has the last word on a key, or on a table around it; null if the tree has none.
const Node* deciding_node(const Node& tree, const Words& path) {
    const Node* node = &tree;
    const Node* replacing = nullptr;
    for (const std::string_view key : path) {
        replacing = node->replaces ? node : replacing;
        if (!node->is_table()) {
            return node;
        }
        node = node->find(key);
        if (node == nullptr) {
            return replacing;
        }
    }
    return node;
}

void add_lost_keys(const Node& node, Words& path, const Mod* mod, const Mods& last_first,
                   std::vector<Overruling>& found) {
    for (const auto& [key, child] : node.children) {
        path.emplace_back(key);
        add_lost_keys(child, path, mod, last_first, found);
        path.pop_back();
    }
    if (!node.children.empty() || path.empty()) {
        return;
    }
    for (const Mod* later : last_first) {
        if (const Node* deciding = deciding_node(later->tree, path)) {
            if (!has_same_value(node, *deciding)) {
                found.push_back({node.path, later, mod});
            }
            return;
        }
    }
}

} // namespace

std::vector<Overruling> find_overrulings(const Mods& mods) {
    std::vector<Overruling> found;
    std::map<std::string, const Mod*> files;
    Mods last_first;
    for (auto mod = mods.rbegin(); mod != mods.rend(); ++mod) {
        Words path;
        add_lost_keys((*mod)->tree, path, *mod, last_first, found);
        for (const MediaEntry& entry : (*mod)->files.media) {
            const auto& [name, winner] =
                *files.emplace(fmt::format("{}/{}", folder_of(entry.kind), entry.name), *mod).first;
            if (winner != *mod) {
                found.push_back({name, winner, *mod});
            }
        }
        last_first.push_back(*mod);
    }
    return found;
}

} // namespace flakfall
