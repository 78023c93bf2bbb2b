#include "content/read/goals.hpp"

#include "content/read/modes.hpp"
#include "content/suggest.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

/// Whether a top-level table defines `name`. Warns if a mod uses a name that no layer ever defined.
bool is_still_defined(Reader& reader, std::string_view table, Name name, const Node& naming) {
    const std::string_view spelt = reader.names.spell(name);
    const Node* definitions = reader.root.find(table);
    const Node* definition = definitions != nullptr ? definitions->find(spelt) : nullptr;
    if (definition == nullptr && naming.key_place.source->layer > 0) {
        reader.problems.warning(
            naming.key_place, fmt::format("there is no {} named \"{}\"", table, excerpt(spelt)),
            suggest(spelt, definitions != nullptr ? definitions->keys() : Words{}),
            Diagnosis::unknown(table, spelt));
    }
    return definition != nullptr && !definition->is_removal();
}

template <typename Names>
Names those_still_defined(Reader& reader, std::string_view table, const Names& names,
                          const Node* naming) {
    Names kept;
    for (const Name name : names) {
        if (naming != nullptr && is_still_defined(reader, table, name, *naming)) {
            kept.push_back(name);
        }
    }
    return kept;
}

} // namespace

std::vector<Goal> read_goals(Reader& reader) {
    std::vector<Goal> goals;
    reader.for_each_definition("goal", [&](Name name, const Node& definition) {
        auto goal = reader.read<Goal>(definition, {name}, {"extends"});
        goal.batteries = those_still_defined(reader, "battery", goal.batteries,
                                             definition.find(Words{"unlocks", "batteries"}));
        goal.cards = those_still_defined(reader, "upgrade", goal.cards,
                                         definition.find(Words{"unlocks", "cards"}));
        const bool is_for_any_mode = goal.modes.named.empty();
        goal.modes.named =
            those_still_defined(reader, "mode", goal.modes.named, definition.find("modes"));
        add_heirs(reader, goal.modes);
        const auto can_be_had = [&](std::string_view table, Name needed) {
            return !needed || is_still_defined(reader, table, needed, *definition.find(table));
        };
        if (can_be_had("battery", goal.battery) && can_be_had("family", goal.family) &&
            (is_for_any_mode || !goal.modes.named.empty())) {
            goals.push_back(goal);
        }
    });
    std::ranges::stable_sort(goals, {}, &Goal::rank);
    return goals;
}

std::vector<CodexEntry> read_codex(Reader& reader) {
    std::vector<CodexEntry> entries;
    reader.for_each_definition("codex", [&](Name name, const Node& definition) {
        entries.push_back(reader.read<CodexEntry>(definition, {name}, {"extends"}));
        is_still_defined(reader, "prefab", name, definition);
    });
    return entries;
}

} // namespace flakfall
