#include "content/read/mixed_parts.hpp"

#include "sim/actions/traits.hpp"
#include "sim/components/flight.hpp"
#include "sim/controllers/dodge.hpp"
#include "sim/controllers/gunner.hpp"

#include <fmt/format.h>

#include <set>
#include <string_view>
#include <vector>

namespace flakfall {
namespace {

/// Adds the prefabs that a table names, as keys or as values, and those that they name in turn.
void gather_prefabs(const Node& root, const Node& table, std::set<Name>& named) {
    std::vector<const Node*> unread{&table};
    const auto follow = [&](std::string_view name) {
        const Node* prefab = root.find(Words{"prefab", name});
        if (prefab != nullptr && named.emplace(name).second) {
            unread.push_back(prefab);
        }
    };
    while (!unread.empty()) {
        const Node& node = *unread.back();
        unread.pop_back();
        follow(node.text);
        for (const Node& item : node.items) {
            follow(item.text);
        }
        for (const auto& [key, child] : node.children) {
            follow(key);
            unread.push_back(&child);
        }
    }
}

const char* fault_among(const Rules& rules, const std::set<Name>& named) {
    bool dodger = false;
    bool other_blast = false;
    for (const Blueprint& prefab : rules.prefabs) {
        if (!named.contains(prefab.name)) {
            continue;
        }
        const auto* gunner = prefab.find<Gunner>();
        const Blueprint* shot =
            gunner != nullptr ? find_named(rules.prefabs, gunner->fires) : nullptr;
        if (shot != nullptr && shot->find<Flight>() == nullptr) {
            return "a gunner that will never fire, as its shot has no flight";
        }
        dodger = dodger || prefab.find<Dodge>() != nullptr;
        other_blast = other_blast || part_with(&prefab, &ComponentTraits::as_blast) != nullptr;
    }
    return dodger && other_blast ? "a dodger that will ignore its pulses" : nullptr;
}

} // namespace

void warn_of_unmixed_parts(Reader& reader, const Rules& rules) {
    for (const ModeRules& mode : rules.modes) {
        if (mode.director.find<Mode>()->mix_parts) {
            continue;
        }
        const Node& definition = *reader.root.find(Words{"mode", reader.names.spell(mode.name)});
        std::set<Name> named;
        gather_prefabs(reader.root, definition, named);
        if (const char* fault = fault_among(rules, named)) {
            reader.problems.warning(definition.key_place,
                                    fmt::format("{} has {}", definition.path, fault),
                                    "Add mix_parts = true to the mode.");
        }
    }
}

} // namespace flakfall
