#include "sim/components/threat.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType threat_component() {
    return describe<Threat>({
        .name = "threat",
        .help = "An attacker. A wave lasts while one is in the air.",
        .fields{
            setting<&Threat::cost>("cost", {"", 0.1, 1000}, "What one takes from a wave's budget."),
            setting<&Threat::aims_at>("aims_at", one_of({"any", "cities", "turrets"}),
                                      "What it prefers, while one stands."),
            setting<&Threat::pack>("pack", {"", 1, 100},
                                   "How many a wave sends together for that cost."),
            setting<&Threat::pack_spread>("pack_spread", accepts::length(),
                                          "The size of the square that they start in."),
            setting<&Threat::lead_in>("lead_in", accepts::length(),
                                      "How much higher than others it starts, if it is large."),
            look<&Threat::hint>("hint", any_text(), "Shown when a wave first sends one."),
        },
    });
}

} // namespace flakfall
