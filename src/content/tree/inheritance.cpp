#include "content/tree/inheritance.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace flakfall {
namespace {

constexpr std::size_t longest_ancestry = 32;

bool decides(const Node& definition, std::span<const std::string_view> path) {
    const Node* node = &definition;
    for (const std::string_view key : path) {
        node = node->find(key);
        if (node == nullptr) {
            return false;
        }
        if (node->is_removal() || node->replaces) {
            return true;
        }
    }
    return true;
}

} // namespace

void Inheritance::resolve(Node& table, Problems& problems) {
    std::set<std::string_view> related;
    for (const auto& [name, definition] : table.children) {
        if (const Node* link = definition.find("extends")) {
            related.insert({name, link->text});
        }
    }
    written_.path = table.path;
    for (const auto& [name, definition] : table.children) {
        written_.children.emplace(
            name, related.contains(name) ? definition : Node{definition.kind, definition.flag});
    }
    for (const std::string_view name : written_.keys()) {
        const Words& line = ancestries_[name] = ancestry(name, problems);
        for (const std::string_view ancestor : std::span{line}.subspan(1)) {
            heirs_[ancestor].push_back(name);
        }
        if (line.size() == 1) {
            continue;
        }
        Node resolved = *written_.find(line.back());
        for (auto heir = line.rbegin() + 1; heir != line.rend(); ++heir) {
            Node own = *written_.find(*heir);
            own.replaces = false; // `replace` drops earlier layers, but not what is inherited.
            merge_over(resolved, std::move(own));
        }
        Node& definition = table.children.find(name)->second;
        if (definition.is_table()) {
            definition.children = std::move(resolved.children);
        }
    }
}

Words Inheritance::ancestry(std::string_view name, Problems& problems) {
    Words line{name};
    while (const Node* link = written_.find(line.back())->find("extends")) {
        const Node* parent = written_.find(link->text);
        if (link->kind != Node::Kind::text) {
            problems.error(link->place, fmt::format("{} is {}", link->path, link->describe()),
                           "Expected one name in quotes.");

        } else if (parent == nullptr || !parent->is_table()) {
            problems.unknown_name(link->place, written_.path, link->text,
                                  [this] { return written_.keys(); });
        } else if (std::ranges::find(line, link->text) != line.end()) {
            if (link->text == name) {
                problems.error(link->place,
                               fmt::format("extends goes round in a circle: {} -> {}",
                                           fmt::join(line, " -> "), name),
                               "Remove one of these extends.");
            }
        } else if (line.size() > longest_ancestry) {
            problems.error(link->place,
                           fmt::format("extends goes more than {} deep", longest_ancestry),
                           "Extend an earlier ancestor directly.");
        } else {
            line.emplace_back(link->text);
            continue;
        }
        orphans_.insert(name);
        break;
    }
    return line;
}

Words Inheritance::with_heirs(std::string_view name) const {
    Words names{name};
    if (const auto heirs = heirs_.find(name); heirs != heirs_.end()) {
        names.insert(names.end(), heirs->second.begin(), heirs->second.end());
    }
    return names;
}

Words Inheritance::inheritors(std::string_view name, std::span<const std::string_view> path) const {
    Words names = with_heirs(name);
    std::erase_if(names, [&](std::string_view heir) {
        const auto line = ancestries_.find(heir);
        return heir != name &&
               std::any_of(line->second.begin(), std::ranges::find(line->second, name),
                           [&](std::string_view between) {
                               return decides(*written_.find(between), path);
                           });
    });
    return names;
}

} // namespace flakfall
