#include "sim/components/homing.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType homing_component() {
    return describe<Homing>({
        .name = "homing",
        .help = "Steers a shot's flight toward the hitbox nearest to the aim, or else nearest to "
                "the shot, and bursts there.",
        .fields{
            setting<&Homing::range>(
                "range", required(accepts::length()),
                "How far from the aim, or from itself, the shot looks for a hitbox to lock on to."),
            setting<&Homing::turn>("turn", {"degrees a second", 0, 100'000},
                                   "The fastest that the shot can turn."),
            setting<&Homing::seconds>("seconds", accepts::seconds(),
                                      "How long the shot steers. Then it flies straight on."),
            setting<&Homing::side>(
                "side", sides(),
                "The side that the shot is on. It chases the hitboxes of the other side."),
            state<&Homing::ticks>("ticks", accepts::ticks(),
                                  "How long the shot has been steering."),
        },
        .needs{"flight"},
    });
}

} // namespace flakfall
