#include "sim/siege/battery.hpp"

#include "sim/siege/daily.hpp"
#include "sim/siege/lot.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <utility>

namespace flakfall {

ComponentType batteries_component() {
    return describe<Batteries>({
        .name = "batteries",
        .help = "The player chooses a battery and an alert level. In a daily mode the date chooses "
                "the battery.",
        .fields{setting<&Batteries::usual>(
            "usual", required(name_of("battery")),
            "The battery played when none is chosen, as without `--battery`.")},
        .scope = Scope::mode,
    });
}

std::vector<const Battery*> batteries_of(const Rules& rules, Name mode) {
    const ModeRules* played = find_named(rules.modes, mode);
    std::vector<const Battery*> allowed;
    if (played != nullptr && played->director.find<Batteries>() != nullptr) {
        for (const Battery& battery : rules.batteries) {
            if (battery.modes.allows(mode)) {
                allowed.push_back(&battery);
            }
        }
    }
    return allowed;
}

const Battery* battery_of(const Rules& rules, const Setup& setup) {
    if (const Mission* mission =
            setup.mission ? find_named(rules.missions, setup.mission) : nullptr;
        mission != nullptr && mission->battery) {
        return find_named(rules.batteries, mission->battery);
    }
    const ModeRules* mode = find_named(rules.modes, setup.mode);
    const Batteries* choice = mode != nullptr ? mode->director.find<Batteries>() : nullptr;
    if (choice == nullptr || rules.batteries.empty()) {
        return nullptr;
    }
    if (mode->director.find<Daily>() != nullptr) {
        return &*std::ranges::max_element(rules.batteries, {}, [&](const Battery& battery) {
            return std::pair{battery.modes.allows(setup.mode), lot_of(battery.name, setup.seed)};
        });
    }
    const Battery* chosen = find_named(rules.batteries, setup.battery);
    return chosen != nullptr && chosen->modes.allows(setup.mode)
               ? chosen
               : find_named(rules.batteries, choice->usual);
}

const Battery* second_battery_of(const Rules& rules, const Setup& setup) {
    if (setup.players < 2 || !setup.second_battery) {
        return nullptr;
    }
    const Battery* second = battery_of(
        rules, {.mode = setup.mode, .seed = setup.seed, .battery = setup.second_battery});
    return second != battery_of(rules, setup) ? second : nullptr;
}

template <>
const Fields& fields_of<Battery>() {
    static const Fields fields{
        look<&Battery::rank>("rank", {"", -1000, 1000}, "The battery's place in the menu."),
        look<&Battery::title>("title", any_text(),
                              "The battery's title on the screen, in place of its name."),
        look<&Battery::text>("text", any_text(), "How the battery is aimed, in a line."),
        look<&Battery::special>("special", any_text(), "What the battery's special does."),
        look<&Battery::middle>("middle", any_text(), "What the battery's middle turrets do."),
        look<&Battery::icon>("icon", name_of("image"), "The battery's picture in the menu."),
        setting<&Battery::modes, &ModeList::named>("modes", name_of("mode"),
                                                   "If any are given, the battery is played only "
                                                   "in these modes and in those that extend them."),
    };
    return fields;
}

template <>
const Fields& fields_of<Alert>() {
    static const Fields fields{
        setting<&Alert::level>("level", required({"", 1, highest_alert}),
                               "The lowest alert level at which this rule is in force."),
        look<&Alert::text>("text", any_text(), "What the rule does, in a line."),
    };
    return fields;
}

} // namespace flakfall
