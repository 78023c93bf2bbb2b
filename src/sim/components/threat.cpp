#include "sim/components/threat.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType threat_component() {
    return describe<Threat>({
        .name = "threat",
        .help = "An attacker. A wave lasts while one is in the air.",
        .fields{
            setting<&Threat::cost>("cost", {"", 0.1, 1000},
                                   "What sending the threat takes from a wave's budget."),
            setting<&Threat::aims_at>(
                "aims_at", one_of({"any", "cities", "turrets"}),
                "The kind of target that the threat prefers, while one of that kind stands."),
            setting<&Threat::pack>("pack", {"", 1, 100},
                                   "How many of the threat a wave sends together, for one `cost`."),
            setting<&Threat::pack_spread>("pack_spread", accepts::length(),
                                          "The side of the square that a pack starts in."),
            setting<&Threat::lead_in>("lead_in", accepts::length(),
                                      "How much higher than others the threat starts, so that a "
                                      "large one starts out of view."),
            setting<&Threat::entry>("entry", entry_names(),
                                    "Where a wave sends the threat in, if it falls. With any, the "
                                    "`entries` of the wave or the place decide."),
            look<&Threat::hint>("hint", any_text(),
                                "The text shown when a wave first sends the threat."),
        },
    });
}

} // namespace flakfall
