#include "missions/files/own_sets.hpp"

#include "core/utf8.hpp"
#include "missions/mission_toml.hpp"
#include "platform/files/files.hpp"
#include "text/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

namespace flakfall::missions {
namespace {

constexpr double first_own_rank = 100; // After the game's sets.

OwnSet& set_named(std::vector<OwnSet>& sets, const std::filesystem::path& file,
                  const std::string& key) {
    const auto found = std::ranges::find_if(
        sets, [&](const OwnSet& set) { return set.file == file && set.key == key; });
    return found != sets.end() ? *found
                               : sets.emplace_back(OwnSet{file, key, to_utf8(file.stem())});
}

void list_sets_in(MissionFile file, std::vector<OwnSet>& sets) {
    for (const auto& [key, table] : table_at(file.tree, {"mission_set"}).children) {
        if (const std::string title = text_at(table, "title"); !title.empty()) {
            const Node* in_order = table.find("in_order");
            set_named(sets, file.path, key) = {file.path, key, title, true,
                                               in_order != nullptr && in_order->flag};
        }
    }
    for (const auto& [key, table] : table_at(file.tree, {"mission"}).children) {
        // A table without a set only changes a mission of the game's.
        if (const std::string set = text_at(table, "in_set"); !set.empty()) {
            const Node* rank = table.find("rank");
            set_named(sets, file.path, set)
                .missions.push_back(
                    {key, text_at(table, "title"), rank != nullptr ? rank->number : 0});
        }
    }
}

bool mentions(const Node& node, const std::string& name) {
    return node.text == name ||
           std::ranges::any_of(node.items,
                               [&](const Node& item) { return mentions(item, name); }) ||
           std::ranges::any_of(node.children, [&](const auto& child) {
               return child.first == name || mentions(child.second, name);
           });
}

/// A mission of a file, and each definition there that it mentions, however indirectly.
Node mission_with_its_parts(Node file, const std::string& key) {
    Node parts;
    table_at(parts, {"mission", key}) = table_at(file, {"mission", key});
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const char* table : {"place", "prefab", "status", "formation", "effect"}) {
            for (const auto& [name, definition] : table_at(file, {table}).children) {
                if (parts.find(Words{table, name}) == nullptr && mentions(parts, name)) {
                    table_at(parts, {table, name}) = definition;
                    has_grown = true;
                }
            }
        }
    }
    return parts;
}

double rank_after(const OwnSet& set) {
    return set.missions.empty() ? 1
                                : std::min(set.missions.back().rank + 1,
                                           find_field(fields_of<Mission>(), "rank")->accepts.most);
}

} // namespace

std::vector<OwnSet> own_sets_in(const std::vector<std::filesystem::path>& files) {
    std::vector<OwnSet> sets;
    for (const std::filesystem::path& path : files) {
        try {
            if (lower_case(to_utf8(path.extension())) == ".toml") {
                list_sets_in(MissionFile::read(path), sets);
            }
        } catch (const text::Error&) {
            continue; // The Mods screen says what is wrong with it.
        }
    }
    for (OwnSet& set : sets) {
        std::ranges::stable_sort(set.missions, {}, &OwnMission::rank);
    }
    std::ranges::stable_sort(sets, {}, &OwnSet::title);
    return sets;
}

std::string fresh_key(std::string_view stem) {
    return fmt::format("{}_{:06x}", stem, std::random_device{}() & 0xffffffU);
}

OwnSet start_set(const std::filesystem::path& folder, const std::string& title) {
    const std::string key = fresh_key("missions");
    MissionFile file{folder / (key + ".toml")};
    file.tree.children["format"] = number_node(1);
    table_at(file.tree, {"mod"}).children = {{"name", text_node(key)}, {"title", text_node(title)}};
    table_at(file.tree, {"mission_set", key}).children = {{"rank", number_node(first_own_rank)},
                                                          {"title", text_node(title)}};
    file.save();
    return {file.path, key, title, true};
}

void set_key(const std::filesystem::path& file, const Words& table, const std::string& key,
             Node value) {
    MissionFile edited = MissionFile::read(file);
    Node& changed = table_at(edited.tree, table);
    // A mod that is named after its set keeps the set's title.
    if (const Node* mod = edited.tree.find("mod");
        key == "title" && table.front() == "mission_set" && mod != nullptr &&
        text_at(*mod, key) == text_at(changed, key)) {
        table_at(edited.tree, {"mod"}).children[key] = value;
    }
    changed.children[key] = std::move(value);
    edited.save();
}

void add_mission(const Content& game, const OwnSet& set, Node definitions) {
    Node& mission = table_at(definitions, {"mission"}).children.begin()->second;
    mission.children["in_set"] = text_node(set.key);
    mission.children["rank"] = number_node(rank_after(set));
    MissionFile file = MissionFile::read(set.file);
    merge_over(file.tree, std::move(definitions));
    file.load(game);
    file.save();
}

void remove_mission(const std::filesystem::path& file, const std::string& key) {
    MissionFile edited = MissionFile::read(file);
    const std::string place = text_at(table_at(edited.tree, {"mission", key}), "place");
    erase_definition(edited.tree, "mission", key);
    if (const Node* listed = edited.tree.find(Words{"place", place, "listed"});
        listed != nullptr && !listed->flag) {
        Node without = edited.tree;
        erase_definition(without, "place", place);
        if (!mentions(without, place)) {
            edited.tree = std::move(without);
        }
    }
    edited.save();
}

void remove_set(const OwnSet& set) {
    MissionFile file = MissionFile::read(set.file);
    erase_definition(file.tree, "mission_set", set.key);
    file.save();
    if (file.comments.empty() && std::ranges::all_of(file.tree.keys(), [](std::string_view key) {
            return key == "mod" || key == "format";
        })) {
        std::error_code kept_empty;
        std::filesystem::remove(file.path, kept_empty);
    }
}

void move_mission(const Content& game, const OwnSet& from, const std::string& key,
                  const OwnSet& to) {
    add_mission(game, to, mission_with_its_parts(MissionFile::read(from.file).tree, key));
    if (from.file != to.file) {
        remove_mission(from.file, key);
    }
}

void store_order(const OwnSet& set) {
    std::vector<double> ranks;
    std::ranges::transform(set.missions, std::back_inserter(ranks), &OwnMission::rank);
    double rank =
        std::min(std::ranges::min(ranks), find_field(fields_of<Mission>(), "rank")->accepts.most -
                                              static_cast<double>(ranks.size()));
    MissionFile file = MissionFile::read(set.file);
    for (const OwnMission& mission : set.missions) {
        table_at(file.tree, {"mission", mission.key}).children["rank"] = number_node(rank++);
    }
    file.save();
}

} // namespace flakfall::missions
