#include "sim/components/homing.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType homing_component() {
    return describe<Homing>({
        .name = "homing",
        .help = "Steers its flight toward what is nearest to the aim, or else to itself, and "
                "bursts on it.",
        .fields{
            setting<&Homing::range>("range", required(accepts::length()),
                                    "Within which it locks on."),
            setting<&Homing::turn>("turn", {"degrees a second", 0, 100'000}, "Its sharpest."),
            setting<&Homing::seconds>("seconds", accepts::seconds(),
                                      "After this long it flies straight on."),
            setting<&Homing::side>("side", sides(), "It acts on the hitboxes of the other side."),
            state<&Homing::ticks>("ticks", accepts::ticks(), "How long it has flown."),
        },
        .needs{"flight"},
    });
}

} // namespace flakfall
