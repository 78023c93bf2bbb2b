#include "content/layering.hpp"

#include "content/tree/parse.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

bool mentions(const Node& node, const std::string& name) {
    return node.text == name ||
           std::ranges::any_of(node.items,
                               [&](const Node& item) { return mentions(item, name); }) ||
           std::ranges::any_of(node.children,
                               [&](const auto& child) { return mentions(child.second, name); });
}

Node without(Node table, std::string_view path) {
    for (auto& [key, child] : table.children) {
        if (path.starts_with(child.path + '.')) {
            child = without(std::move(child), path);
        }
    }
    std::erase_if(table.children,
                  [&](const auto& entry) { return !path.empty() && entry.second.path == path; });
    return table;
}

/// A copy of an earlier release's assets has no looks for the screens that have come since.
void lend_interface(const DataSources& sources, Node& tree, MediaLibrary& media) {
    std::error_code error;
    if (!std::filesystem::is_directory(sources.own_assets, error) ||
        std::filesystem::equivalent(sources.own_assets, sources.assets, error)) {
        return;
    }
    Mod own;
    own.files = scan_layer(sources.own_assets, 0, sources.clock, own.problems);
    std::erase_if(own.files.data,
                  [](const MediaFile& file) { return file.path.filename() != "interface.toml"; });
    read_data_files(own);
    std::erase_if(own.files.media,
                  [&](const MediaEntry& entry) { return !mentions(own.tree, entry.name); });
    media.add(own.files, -1);
    merge_over(tree, std::move(own.tree));
}

} // namespace

std::optional<Node> merge_layers(const DataSources& sources, const Mods& mods, MediaLibrary& media,
                                 Problems& problems, std::string_view left_out) {
    Node tree{.key_place = Place::whole_file(to_utf8(sources.assets))};
    std::error_code error;
    Mod stock;
    if (std::filesystem::is_directory(sources.assets, error)) {
        stock.files = scan_layer(sources.assets, 0, sources.clock, stock.problems);
    }
    read_data_files(stock);
    problems.add_all(stock.problems);
    if (stock.files.data.empty()) {
        problems.error(tree.key_place, "the game's assets are not in this folder",
                       "Give their folder with --assets DIR, or install the game again.");
        return std::nullopt;
    }
    lend_interface(sources, tree, media);
    media.add(stock.files, 0);
    merge_over(tree, std::move(stock.tree));
    int number = 1;
    for (const Mod* mod : with_requirements_first(mods)) {
        problems.add_all(mod->problems);
        if (const std::string_view need = unmet_requirement(*mod, mods); !need.empty()) {
            problems.error(
                mod->needs_place,
                fmt::format("it requires the mod \"{}\", which is not loaded", excerpt(need)),
                "Put that mod in your mods folder, or give it with --mod too.");
            problems.unreadable(nullptr); // What that mod would define is not missed.
        }
        for (const std::shared_ptr<Source>& source : mod->sources) {
            source->layer = number;
        }
        media.add(mod->files, number++);
        merge_over(tree, without(mod->tree, left_out));
    }
    for (const std::string& assignment : sources.sets) {
        auto parsed = parse_assignment(assignment, number, problems);
        if (parsed && has_known_format(*parsed, problems)) {
            merge_over(tree, without(std::move(*parsed), left_out));
        }
    }
    return tree;
}

} // namespace flakfall
