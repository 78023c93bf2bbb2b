#include "content/layering.hpp"

#include "content/files/text_file.hpp"
#include "content/tree/parse.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

constexpr int data_format = 1;

/// Takes the `format` key out of a file, as each file may give its own.
bool has_known_format(Node& file, Problems& problems) {
    const auto entry = file.children.extract("format");
    if (entry.empty()) {
        return true;
    }
    const Node& format = entry.mapped();
    const bool known = format.kind == Node::Kind::number && format.number == data_format;
    if (!known) {
        problems.error(format.place, fmt::format("format is {}", format.describe()),
                       fmt::format("This version reads format = {}. A mod in a higher format needs "
                                   "a newer Flakfall.",
                                   data_format));
    }
    return known;
}

Node read_layer(const Layer& layer, int number, Problems& problems) {
    Node tree;
    for (const MediaFile& file : layer.data) {
        const auto source = read_text_file(file.path, number, problems);
        auto parsed = source ? parse_toml(source, problems) : std::nullopt;
        if (parsed && has_known_format(*parsed, problems)) {
            merge_beside(tree, std::move(*parsed), problems);
        } else {
            problems.unreadable(source);
        }
    }
    return tree;
}

bool mentions(const Node& node, const std::string& name) {
    return node.text == name ||
           std::ranges::any_of(node.items,
                               [&](const Node& item) { return mentions(item, name); }) ||
           std::ranges::any_of(node.children,
                               [&](const auto& child) { return mentions(child.second, name); });
}

/// A copy of an earlier release's assets has no looks for the screens that have come since.
void lend_interface(const DataSources& sources, Node& tree, MediaLibrary& media) {
    std::error_code error;
    if (!std::filesystem::is_directory(sources.own_assets, error) ||
        std::filesystem::equivalent(sources.own_assets, sources.assets, error)) {
        return;
    }
    Problems not_theirs;
    Layer own = scan_layer(sources.own_assets, 0, sources.clock, not_theirs);
    std::erase_if(own.data,
                  [](const MediaFile& file) { return file.path.filename() != "interface.toml"; });
    Node lent = read_layer(own, 0, not_theirs);
    std::erase_if(own.media, [&](const MediaEntry& entry) { return !mentions(lent, entry.name); });
    for (MediaEntry& entry : own.media) {
        entry.layer = -1;
    }
    media.add(own);
    merge_over(tree, std::move(lent));
}

} // namespace

std::optional<Node> merge_layers(const DataSources& sources, MediaLibrary& media,
                                 Problems& problems) {
    Node tree{.key_place = Place::whole_file(to_utf8(sources.assets))};
    std::error_code error;
    const Layer stock = std::filesystem::is_directory(sources.assets, error)
                            ? scan_layer(sources.assets, 0, sources.clock, problems)
                            : Layer{};
    if (stock.data.empty()) {
        problems.error(tree.key_place, "the game's assets are not in this folder",
                       "Give their folder with --assets DIR, or install the game again.");
        return std::nullopt;
    }
    int number = 0;
    const auto add = [&](const Layer& layer) {
        media.add(layer);
        merge_over(tree, read_layer(layer, number++, problems));
    };
    lend_interface(sources, tree, media);
    add(stock);
    for (const std::filesystem::path& mod : sources.mods) {
        add(scan_layer(mod, number, sources.clock, problems));
    }
    for (const std::string& assignment : sources.sets) {
        auto parsed = parse_assignment(assignment, number, problems);
        if (parsed && has_known_format(*parsed, problems)) {
            merge_over(tree, std::move(*parsed));
        }
    }
    return tree;
}

} // namespace flakfall
