#include "sim/siege/mission.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Sortie>() {
    static const Fields fields{
        setting<&Sortie::prefab>("prefab", required(name_of("prefab")),
                                 "The prefab of the sortie's attackers."),
        setting<&Sortie::at>("at", accepts::seconds(),
                             "The time from the start of the attack to the first attacker."),
        setting<&Sortie::from>("from", required(accepts::position()),
                               "Where the first attacker starts; above the field, y is below 0."),
        setting<&Sortie::to>("to", required(accepts::position()),
                             "The x at which the first attacker meets the ground, if it falls."),
        setting<&Sortie::entry>(
            "entry", entry_names(),
            "With side, left or right, attackers fly at their own speed along their line, however "
            "shallow. With sea they first rise to the highest of the place's `entries.heights`."),
        setting<&Sortie::count>("count", {"", 1, 100}, "How many attackers the sortie has."),
        setting<&Sortie::interval>("interval", accepts::seconds(),
                                   "The time from each attacker to the next."),
        setting<&Sortie::from_step>("from_step", accepts::position(),
                                    "Added to `from` for each further attacker."),
        setting<&Sortie::to_step>("to_step", accepts::position(),
                                  "Added to `to` for each further attacker."),
        look<&Sortie::hint>("hint", {}, "Whether the first attacker shows its threat.hint."),
    };
    return fields;
}

template <>
const Fields& fields_of<MissionFigures>() {
    const Accepts count{"", 0, MissionFigures::no_limit};
    static const Fields fields{
        setting<&MissionFigures::cities>("cities", count,
                                         "At least this many cities must stand at the end."),
        setting<&MissionFigures::turrets>("turrets", count,
                                          "At least this many turrets must stand at the end."),
        setting<&MissionFigures::kills>("kills", count,
                                        "At least this many enemies must be shot down."),
        setting<&MissionFigures::chain>("chain", count,
                                        "The longest chain must be at least this long."),
        setting<&MissionFigures::score>("score", {"points", 0, 1e9},
                                        "The score must be at least this high."),
        setting<&MissionFigures::power_ups>("power_ups", count,
                                            "At least this many power-ups must be collected."),
        setting<&MissionFigures::shots>("shots", count, "At most this many shots may be fired."),
        setting<&MissionFigures::damage>(
            "damage", accepts::health(),
            "Turrets and cities may lose at most this much health in all."),
        setting<&MissionFigures::seconds>("seconds", {"seconds", 0, MissionFigures::no_limit},
                                          "The mission may take at most this long."),
    };
    return fields;
}

template <>
const Fields& fields_of<Mission>() {
    const Accepts percent{"percent", 0, 100};
    static const Fields fields{
        look<&Mission::in_set>("in_set", required(name_of("mission_set")),
                               "The mission set that lists this mission."),
        look<&Mission::rank>("rank", {"", -1000, 1000}, "The mission's place in its set."),
        look<&Mission::title>("title", required(any_text()), "The mission's name on the screen."),
        look<&Mission::brief>("brief", any_text(), "The mission's idea, shown before it begins."),
        look<&Mission::objective>("objective", any_text(),
                                  "What the player must do, in a line. If left out, it is worded "
                                  "from `seconds`, `protect` and `destroy`."),
        look<&Mission::before>("before", any_text(), "A piece of story, shown above the briefing."),
        look<&Mission::after>("after", any_text(),
                              "A piece of story, shown when the mission is won."),
        setting<&Mission::mode>("mode", required(name_of("mode")),
                                "A mode with waves. The mission is one wave of it."),
        setting<&Mission::place>(
            "place", name_of("place"),
            "Where the mission is fought, in place of where its mode would be."),
        setting<&Mission::wave>("wave", {"wave", 1, 1000},
                                "The wave of the mode that gives the mission its overrides and, "
                                "without sorties, its attack."),
        setting<&Mission::seed>("seed", {"", 0, 1e9},
                                "The random seed, fixed so that every try meets the same attack."),
        setting<&Mission::battery>(
            "battery", name_of("battery"),
            "The battery that the mission is fought with, in place of its mode's turrets."),
        setting<&Mission::ammo>(
            "ammo", {"shots", 0, 999},
            "The shots that each turret holds, before cards; 0 leaves the turrets their own."),
        setting<&Mission::cards>("upgrades", {"level", 0, 100, "upgrade"},
                                 "The cards held from the start, each with its level."),
        setting<&Mission::turrets>(
            "turrets", percent,
            "The health that each turret starts with, from the left; 0 is a ruin."),
        setting<&Mission::cities>(
            "cities", percent,
            "The health that each city starts with, from the left; 0 is a ruin."),
        setting<&Mission::seconds>(
            "seconds", accepts::seconds(),
            "The mission ends after this long, if not before; 0 is no limit."),
        setting<&Mission::protect>("protect", name_of("prefab"),
                                   "The mission is lost if an entity of this prefab dies."),
        setting<&Mission::destroy>(
            "destroy", name_of("prefab"),
            "The mission ends when an entity of this prefab dies, and is lost if none does."),
    };
    return fields;
}

template <>
const Fields& fields_of<MissionSet>() {
    static const Fields fields{
        look<&MissionSet::rank>("rank", {"", -1000, 1000}, "The set's place in the menu."),
        look<&MissionSet::title>("title", required(any_text()), "The set's name on the screen."),
        look<&MissionSet::in_order>(
            "in_order", {}, "Whether each mission opens only when the one before it has a medal."),
    };
    return fields;
}

} // namespace flakfall
