#include "content/read/siege/batteries.hpp"

#include "content/read/modes.hpp"
#include "content/read/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

/// Reports a battery whose `modes` leaves out a mode that has the battery as its usual one.
void check_usual_is_allowed(Reader& reader, const Rules& rules, const Battery& battery,
                            const Node& definition) {
    for (const ModeRules& mode : rules.modes) {
        const auto* choice = mode.director.find<Batteries>();
        if (choice != nullptr && choice->usual == battery.name &&
            !battery.modes.allows(mode.name)) {
            const std::string name = excerpt(reader.names.spell(mode.name));
            reader.problems.error(
                definition.find("modes")->place,
                fmt::format("{} is the usual battery of the mode \"{}\", which its modes leave out",
                            excerpt(definition.path), name),
                fmt::format("Add \"{}\" to modes, or give that mode another batteries.usual.",
                            name));
            return;
        }
    }
}

} // namespace

void read_batteries(Reader& reader, Rules& rules) {
    reader.for_each_definition("battery", [&](Name name, const Node& definition) {
        Battery& battery = rules.batteries.emplace_back(
            read_with_overrides<Battery>(reader, definition, {name}, {"extends"}));
        add_heirs(reader, battery.modes);
        check_usual_is_allowed(reader, rules, battery, definition);
    });
    std::ranges::stable_sort(rules.batteries, {}, &Battery::rank);
    reader.for_each_definition("alert", [&](Name name, const Node& definition) {
        rules.alerts.push_back(read_with_overrides<Alert>(reader, definition, {name}, {"extends"}));
    });
    std::ranges::stable_sort(rules.alerts, {}, &Alert::level);
}

} // namespace flakfall
