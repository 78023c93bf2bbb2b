#include "content/milestone.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Milestone>() {
    static const Fields fields{
        look<&Milestone::rank>("rank", {"", -1000, 1000}, "Its place in the list."),
        look<&Milestone::title>("title", any_text(), "In place of its name."),
        look<&Milestone::text>("text", required(any_text()), "What to do, in a line."),
        look<&Milestone::icon>("icon", name_of("image"),
                               "Without one, it has the picture of what it unlocks."),
        setting<&Milestone::counts>(
            "counts",
            required(one_of({"wave", "score", "chain", "kills", "cities", "cards", "evolutions",
                             "scrap", "alert", "batteries_played", "batteries_won", "bosses_beaten",
                             "threats_met", "cards_seen", "evolutions_made", "medals",
                             "gold_medals", "streak"})),
            "Up to `alert`, as one run ends. The rest are of the whole career."),
        setting<&Milestone::reach>("reach", {"", 1, 1e9}, "What that must come to."),
        setting<&Milestone::won>("won", {}, "The run must be won."),
        setting<&Milestone::battery>("battery", any_text(), "The run must be with this one."),
        setting<&Milestone::family>("family", any_text(), "`cards` counts only this one's."),
        setting<&Milestone::batteries>("unlocks.batteries", any_text(),
                                       "Locked until a goal that names them is reached."),
        setting<&Milestone::cards>("unlocks.cards", any_text(), "Likewise."),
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
