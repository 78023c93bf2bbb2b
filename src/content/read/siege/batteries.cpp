#include "content/read/siege/batteries.hpp"

#include "content/read/overrides.hpp"

#include <algorithm>

namespace flakfall {

void read_batteries(Reader& reader, Rules& rules) {
    reader.for_each_definition("battery", [&](Name name, const Node& definition) {
        rules.batteries.push_back(
            read_with_overrides<Battery>(reader, definition, {name}, {"extends"}));
    });
    std::ranges::stable_sort(rules.batteries, {}, &Battery::rank);
    reader.for_each_definition("alert", [&](Name name, const Node& definition) {
        rules.alerts.push_back(read_with_overrides<Alert>(reader, definition, {name}, {"extends"}));
    });
    std::ranges::stable_sort(rules.alerts, {}, &Alert::level);
}

} // namespace flakfall
