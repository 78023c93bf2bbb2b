#include "content/goal.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Goal>() {
    static const Fields fields{
        look<&Goal::rank>("rank", {"", -1000, 1000},
                          "The goal's place in the list, the lowest first."),
        look<&Goal::title>("title", any_text(), "The title shown in place of the goal's name."),
        look<&Goal::text>("text", required(any_text()),
                          "One line that tells the player what to do."),
        look<&Goal::icon>(
            "icon", name_of("image"),
            "The goal's picture. Without one, the goal shows the picture of what it unlocks."),
        setting<&Goal::counts>(
            "counts",
            required(one_of({"wave", "score", "chain", "kills", "cities", "cards", "evolutions",
                             "scrap", "alert", "batteries_played", "batteries_won", "bosses_beaten",
                             "threats_met", "cards_seen", "evolutions_made", "medals",
                             "gold_medals", "streak"})),
            "What the goal counts. The choices up to `alert` are measured as one run ends, and the "
            "rest over the whole career."),
        setting<&Goal::reach>("reach", {"", 1, 1e9}, "The figure that `counts` must reach."),
        setting<&Goal::won>("won", {}, "Only a run that is won counts toward the goal."),
        setting<&Goal::modes, &ModeList::named>(
            "modes", any_text(),
            "If any are given, only runs in these modes, and in those that extend them, count "
            "toward the goal. "
            "A goal over the whole career counts only the batteries, bosses, threats, cards or "
            "missions that those modes have."),
        setting<&Goal::battery>("battery", any_text(),
                                "Only a run with this battery counts toward the goal."),
        setting<&Goal::family>("family", any_text(),
                               "When the goal counts `cards`, only cards of this family count."),
        setting<&Goal::batteries>(
            "unlocks.batteries", any_text(),
            "Batteries that stay locked until a goal that names them is reached."),
        setting<&Goal::cards>("unlocks.cards", any_text(),
                              "Cards that stay locked until a goal that names them is reached."),
    };
    return fields;
}

template <>
const Fields& fields_of<CodexEntry>() {
    static const Fields fields{
        look<&CodexEntry::title>("title", any_text(),
                                 "The title shown in the codex in place of the prefab's name."),
        look<&CodexEntry::text>(
            "text", any_text(),
            "The codex's description of the prefab, shown above its `threat.hint`."),
    };
    return fields;
}

} // namespace flakfall
