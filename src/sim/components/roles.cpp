#include "sim/components/roles.hpp"

#include "core/accepts.hpp"
#include "sim/components/catalogue.hpp"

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
                look<&Threat::hint>("hint", any_text(), "Shown when a wave first sends one."),
            },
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
