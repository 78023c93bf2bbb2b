#include "content/read/unused.hpp"

#include <fmt/format.h>

namespace flakfall {

void report_unused_definitions(Reader& reader, std::string_view table) {
    const Node* definitions = reader.root.find(table);
    if (definitions == nullptr) {
        return;
    }
    const auto is_used = [&](std::string_view name, const Node& definition) {
        return definition.key_place.source->layer == 0 ||
               (definition.is_removal() && definition.hides_another) ||
               reader.mentioned.contains(definition.path) ||
               reader.inheritance.at(table).with_heirs(name).size() > 1;
    };
    Words used;
    for (const auto& [name, definition] : definitions->children) {
        if (is_used(name, definition)) {
            used.emplace_back(name);
        }
    }
    for (const auto& [name, definition] : definitions->children) {
        if (reader.problems.is_full()) {
            return;
        }
        // A script or the inspector can spawn any prefab, so one that stands on its own is no slip.
        const bool by_set = definition.key_place.source->name == "--set";
        const auto stands_alone = [&](std::string_view own_name, const Node& own) {
            return table == "prefab" &&
                   (own.find("extends") != nullptr ||
                    (own.find("sprite") != nullptr && !by_set && !closest_word(own_name, used)));
        };
        if (is_used(name, definition) || stands_alone(name, definition)) {
            continue;
        }
        const std::string what =
            definition.is_removal()
                ? fmt::format("there is no {} to remove", excerpt(definition.path))
                : fmt::format("{} is new, and nothing uses it", excerpt(definition.path));
        const Diagnosis diagnosis =
            definition.is_removal() ? Diagnosis{} : Diagnosis::unused(table, name);
        if (by_set) {
            reader.problems.missing(definition.key_place, what, suggest(name, used), diagnosis);
        } else if (!reader.problems.has_unreadable()) {
            reader.problems.warning(definition.key_place, what,
                                    closest_word(name, used) ? suggest(name, used)
                                    : definition.is_removal()
                                        ? "Take out this line."
                                        : "Name it where it is wanted, or remove it.",
                                    diagnosis);
        }
    }
}

} // namespace flakfall
