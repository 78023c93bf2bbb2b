#include "content/read/child_circles.hpp"

#include <fmt/format.h>

namespace flakfall {

namespace {

struct Visit {
    std::string_view prefab;
    std::vector<const Node*> links_left; ///< The `prefab` keys of the children not yet followed.
};

Visit visit_of(const Node& prefabs, std::string_view name) {
    Visit visit{name, {}};
    if (const Node* children = prefabs.find(Words{name, "children"})) {
        for (const auto& [key, child] : children->children) {
            if (const Node* link = child.find("prefab")) {
                visit.links_left.push_back(link);
            }
        }
    }
    return visit;
}

} // namespace

void refuse_circles_of_children(const Node& prefabs, const Words& names, Problems& problems) {
    std::map<std::string_view, bool> is_on_path; // Has an entry for every prefab reached so far.
    std::vector<Visit> path;
    const auto enter = [&](std::string_view name) {
        if (is_on_path.try_emplace(name, true).second) {
            path.push_back(visit_of(prefabs, name));
        }
    };
    for (const std::string_view first : names) {
        for (enter(first); !path.empty();) {
            Visit& visit = path.back();
            if (visit.links_left.empty()) {
                is_on_path[visit.prefab] = false;
                path.pop_back();
                continue;
            }
            const Node& link = *visit.links_left.back();
            visit.links_left.pop_back();
            if (const auto seen = is_on_path.find(link.text);
                seen != is_on_path.end() && seen->second) {
                problems.error(
                    link.place,
                    fmt::format("the prefab \"{}\" contains itself, without end",
                                excerpt(visit.prefab)),
                    "Give it a child that does not lead back to it. An heir can drop an inherited "
                    "child with children.NAME = false.");
            }
            enter(link.text);
        }
    }
}

} // namespace flakfall
