#include "sim/components/roles.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes roles_components() {
    return {
        describe<Threat>({
            .name = "threat",
            .help = "An attacker. A wave lasts while one is in the air.",
            .fields{
                setting<&Threat::cost>("cost", {"", 0.1, 1000},
                                       "What one takes from a wave's budget."),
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
        }),
        describe<Prize>({
            .name = "prize",
            .help = "Gives a power-up when the player shoots it down.",
            .fields{setting<&Prize::power_up>("power_up", required(name_of("power_up")),
                                              "What it gives.")},
            .needs{"health"},
        }),
        describe<Boss>({
            .name = "boss",
            .help = "Has its name and health at the top of the screen.",
            .fields{look<&Boss::title>("title", any_text(), "Its name.")},
            .needs{"health"},
            .only_look = true,
        }),
        describe<Target>({
            .name = "target",
            .help = "Threats are aimed at it while it stands.",
            .fields{setting<&Target::weight>("weight", accepts::weight(),
                                             "How often, compared with other targets.")},
        }),
        describe<City>({
            .name = "city",
            .help = "Counts as a city: in the tally, and for losing the game.",
        }),
    };
}

} // namespace flakfall
