#include "content/retired_keys.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

void drop_key(Node& table, const std::string& key, Problems& problems) {
    if (const auto entry = table.children.extract(key); !entry.empty() && !entry.mapped().flag) {
        problems.warning(entry.mapped().key_place,
                         fmt::format("{} is now always on, so this line has no effect", key),
                         "Take out this line.");
    }
}

} // namespace

/// A table named `mode` stands at the top of the tree, and under `set` in any layer of overrides.
void drop_retired_keys(Node& tree, Problems& problems) {
    for (auto& [key, table] : tree.children) {
        drop_retired_keys(table, problems);
        if (key != "mode") {
            continue;
        }
        for (auto& [name, mode] : table.children) {
            drop_key(mode, "mix_parts", problems);
            if (const auto offers = mode.children.find("upgrades"); offers != mode.children.end()) {
                drop_key(offers->second, "only_useful", problems);
            }
        }
    }
}

} // namespace flakfall
