#include "content/goal.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Goal>() {
    static const Fields fields{
        look<&Goal::rank>("rank", {"", -1000, 1000}, "Its place in the list."),
        look<&Goal::title>("title", any_text(), "In place of its name."),
        look<&Goal::text>("text", required(any_text()), "What to do, in a line."),
        look<&Goal::icon>("icon", name_of("image"),
                          "Without one, it has the picture of what it unlocks."),
        setting<&Goal::counts>(
            "counts",
            required(one_of({"wave", "score", "chain", "kills", "cities", "cards", "evolutions",
                             "scrap", "alert", "batteries_played", "batteries_won", "bosses_beaten",
                             "threats_met", "cards_seen", "evolutions_made", "medals",
                             "gold_medals", "streak"})),
            "Up to `alert`, as one run ends. The rest are of the whole career."),
        setting<&Goal::reach>("reach", {"", 1, 1e9}, "What that must come to."),
        setting<&Goal::won>("won", {}, "The run must be won."),
        setting<&Goal::battery>("battery", any_text(), "The run must be with this one."),
        setting<&Goal::family>("family", any_text(), "`cards` counts only this one's."),
        setting<&Goal::batteries>("unlocks.batteries", any_text(),
                                  "Locked until a goal that names them is reached."),
        setting<&Goal::cards>("unlocks.cards", any_text(), "Likewise."),
    };
    return fields;
}

template <>
const Fields& fields_of<CodexEntry>() {
    static const Fields fields{
        look<&CodexEntry::title>("title", any_text(), "In place of its name."),
        look<&CodexEntry::text>("text", any_text(), "Shown above its `threat.hint`."),
    };
    return fields;
}

} // namespace flakfall
