#include "content/layering.hpp"

#include "content/tree/parse.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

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

/// Reads a folder of the game's own data as a layer, which is empty if the folder is missing.
Mod read_assets(const std::filesystem::path& folder, const DataSources& sources) {
    Mod assets;
    if (std::error_code error; std::filesystem::is_directory(folder, error)) {
        assets.files = scan_layer(folder, 0, sources.queries, assets.problems);
    }
    if (!sources.with_languages) {
        std::erase_if(assets.files.data, [languages = folder / "languages"](const MediaFile& file) {
            return file.path.parent_path() == languages;
        });
    }
    read_data_files(assets);
    return assets;
}

} // namespace

std::optional<Node> merge_layers(const DataSources& sources, const Mods& mods, MediaLibrary& media,
                                 Problems& problems, std::string_view left_out) {
    Node tree{.key_place = Location::whole_file(to_utf8(sources.assets))};
    Mod interface_looks = read_assets(sources.interface_assets, sources);
    Mod stock = read_assets(sources.assets, sources);
    problems.add_all(interface_looks.problems);
    problems.add_all(stock.problems);
    if (stock.files.data.empty()) {
        problems.error(tree.key_place, "the game's assets are not in this folder",
                       "Give their folder with --assets DIR, or install the game again.");
        return std::nullopt;
    }
    media.add(interface_looks.files, -1);
    merge_over(tree, std::move(interface_looks.tree));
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
            // Hides errors about names that the missing mod would define.
            problems.unreadable(nullptr);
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
