#include "sim/components/mode.hpp"

#include "core/accepts.hpp"
#include "sim/input.hpp"

namespace flakfall {

ComponentType mode_component() {
    return describe<Mode>({
        .name = "mode",
        .help = "The keys that stand directly in a mode's table.",
        .fields{
            setting<&Mode::field>("field", required({"units", 64, 10'000}),
                                  "The width and height of the field."),
            setting<&Mode::ground>("ground", required({"units", 1, 10'000}),
                                   "How far down the ground is."),
            setting<&Mode::turrets>("turrets", {"", 0, most_turrets},
                                    "How many turrets stand in a row, with a city in each gap."),
            setting<&Mode::middle_turret>(
                "middle_turret", name_of("prefab"),
                "The prefab of the middle one or two turrets, if there are more than two in all."),
            setting<&Mode::outer_turret>("outer_turret", name_of("prefab"),
                                         "The prefab of every turret that is not in the middle."),
            setting<&Mode::second_middle_turret>(
                "second_middle_turret", name_of("prefab"),
                "If given, the `middle_turret` of the second player's side."),
            setting<&Mode::second_outer_turret>(
                "second_outer_turret", name_of("prefab"),
                "If given, the `outer_turret` of the second player's side."),
            setting<&Mode::city>("city", name_of("prefab"),
                                 "The prefab that stands in each gap between turrets."),
            setting<&Mode::place>("place", name_of("place"),
                                  "Where the mode is played, unless its act, its mission or its "
                                  "route says otherwise."),
            setting<&Mode::room>(
                "room", accepts::length(),
                "The width that one turret and one city need together. With less, they shrink."),
            setting<&Mode::chain_limit>("chain_limit", {"times", 1, 1000},
                                        "The most that a chain multiplies points by."),
            setting<&Mode::shelter>(
                "shelter", accepts::length(),
                "If above 0, no enemy can be hit this near to the top, or beside the field."),
            setting<&Mode::skyline>("skyline", accepts::length(),
                                    "If above 0, how far down the line is that parts the high sky "
                                    "from the low, for a reaction's `sky` and `crossed`."),
            setting<&Mode::edition>(
                "edition", {"", 1, 1'000'000},
                "Raise this when new rules make the mode's old scores incomparable. Those stay in "
                "tables of their own, marked Earlier."),
            setting<&Mode::aim_from>("aim_from", accepts::length(),
                                     "The top left of where the crosshair may go."),
            setting<&Mode::aim_to>(
                "aim_to", accepts::length(),
                "The bottom right of where the crosshair may go, within the field."),
            look<&Mode::difficulties>("difficulties", {},
                                      "Whether the menu offers a choice of difficulty."),
            look<&Mode::listed>("listed", {}, "Whether the menu offers the mode."),
            setting<&Mode::missiles>("missiles", {"", 0, 1'000'000},
                                     "How many missiles a `downpour` keeps falling."),
            setting<&Mode::most_entities>("most_entities", {"", 100, 2'000'000},
                                          "The most entities allowed. With more the game stops, "
                                          "and names the prefab that multiplied."),
            setting<&Mode::most_checks>(
                "most_checks", {"a tick", 1000, 250'000'000},
                "The most tests of one entity against another, as by a blast or a dodger. More "
                "stop the game. A hit counts 25 for as long as its blast and victim last."),
            setting<&Mode::most_in_a_row>("most_in_a_row", {"reactions", 1, 100'000},
                                          "The longest run of reactions allowed, each set off by "
                                          "the one before. A longer run stops the game."),
            fix_flag<&Mode::mix_parts>(
                "mix_parts", {},
                "Gunners fire any kind of shot, and dodgers avoid any kind of blast."),
            fix_flag<&Mode::only_useful>(
                "only_useful", {}, "A card that would change nothing in this game is not offered."),
            fix_flag<&Mode::reports_every_strike>(
                "reports_every_strike", {},
                "`deflected` has another party, and `hit` is raised against what takes no damage."),
            fix_flag<&Mode::stops_when_full>(
                "stops_when_full", {},
                "An entity holds 32 statuses, not 8, and a status or reaction that does not fit "
                "stops the game."),
            fix_flag<&Mode::arms_placed_turrets>(
                "arms_placed_turrets", {},
                "A battery also replaces the turrets among the mode's children."),
            fix_flag<&Mode::finishes_dives>(
                "finishes_dives", {},
                "A diver that is moved upward while it locks on still dives."),
            fix_flag<&Mode::aims_flights>("aims_flights", {},
                                          "A threat with a `flight` flies to its target."),
        },
        .scope = Scope::mode,
    });
}

} // namespace flakfall
