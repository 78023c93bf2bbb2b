#include "sim/siege/mission.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Sortie>() {
    static const Fields fields{
        setting<&Sortie::prefab>("prefab", required(name_of("prefab")), "What comes."),
        setting<&Sortie::at>("at", accepts::seconds(),
                             "From the start of the attack to the first one."),
        setting<&Sortie::from>("from", required(accepts::position()),
                               "Where the first one starts; above the field, y is below 0."),
        setting<&Sortie::to>("to", required(accepts::position()),
                             "The x at which the first one meets the ground, if it falls."),
        setting<&Sortie::count>("count", {"", 1, 100}, "How many."),
        setting<&Sortie::interval>("interval", accepts::seconds(), "From each to the next."),
        setting<&Sortie::from_step>("from_step", accepts::position(), "Added to `from` for each."),
        setting<&Sortie::to_step>("to_step", accepts::position(), "Added to `to` for each."),
        look<&Sortie::hint>("hint", {}, "The first one shows its threat.hint."),
    };
    return fields;
}

template <>
const Fields& fields_of<MissionFigures>() {
    const Accepts count{"", 0, MissionFigures::no_limit};
    static const Fields fields{
        setting<&MissionFigures::cities>("cities", count, "At least this many stand at the end."),
        setting<&MissionFigures::turrets>("turrets", count, "At least this many stand at the end."),
        setting<&MissionFigures::kills>("kills", count, "At least this many are shot down."),
        setting<&MissionFigures::chain>("chain", count, "A chain is at least this long."),
        setting<&MissionFigures::score>("score", {"points", 0, 1e9}, "At least this many."),
        setting<&MissionFigures::power_ups>("power_ups", count,
                                            "At least this many are collected."),
        setting<&MissionFigures::shots>("shots", count, "At most this many are fired."),
        setting<&MissionFigures::damage>("damage", accepts::health(),
                                         "Turrets and cities lose at most this much."),
        setting<&MissionFigures::seconds>("seconds", {"seconds", 0, MissionFigures::no_limit},
                                          "The mission takes at most this long."),
    };
    return fields;
}

template <>
const Fields& fields_of<Mission>() {
    const Accepts percent{"percent", 0, 100};
    static const Fields fields{
        look<&Mission::in_set>("in_set", required(name_of("mission_set")), "Where it is listed."),
        look<&Mission::rank>("rank", {"", -1000, 1000}, "Its place in that set."),
        look<&Mission::title>("title", required(any_text()), "Its name on the screen."),
        look<&Mission::brief>("brief", any_text(), "Its idea, shown before it begins."),
        look<&Mission::objective>(
            "objective", any_text(),
            "In a line. Without one, it is told from seconds, protect and destroy."),
        setting<&Mission::mode>("mode", required(name_of("mode")),
                                "A mode with waves. The mission is one wave of it."),
        setting<&Mission::wave>("wave", {"wave", 1, 1000},
                                "Whose overrides it has and, without sorties, whose attack."),
        setting<&Mission::seed>("seed", {"", 0, 1e9}, "So that every try meets the same attack."),
        setting<&Mission::cards>("upgrades", {"level", 0, 100, "upgrade"},
                                 "In force from the start."),
        setting<&Mission::turrets>("turrets", percent,
                                   "The health that each starts with, from the left; 0 is a ruin."),
        setting<&Mission::cities>("cities", percent, "The same for the cities."),
        setting<&Mission::seconds>("seconds", accepts::seconds(),
                                   "It ends after this long, if not before; 0 is no limit."),
        setting<&Mission::protect>("protect", name_of("prefab"),
                                   "It is lost if one of these dies."),
        setting<&Mission::destroy>("destroy", name_of("prefab"),
                                   "It ends when one of these dies, and is lost if none does."),
    };
    return fields;
}

template <>
const Fields& fields_of<MissionSet>() {
    static const Fields fields{
        look<&MissionSet::rank>("rank", {"", -1000, 1000}, "Its place among the sets."),
        look<&MissionSet::title>("title", required(any_text()), "Its name on the screen."),
    };
    return fields;
}

} // namespace flakfall
