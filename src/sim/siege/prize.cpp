#include "sim/siege/prize.hpp"

namespace flakfall {

ComponentType prize_component() {
    return describe<Prize>({
        .name = "prize",
        .help = "Gives a power-up when the player shoots it down.",
        .fields{setting<&Prize::power_up>("power_up", required(name_of("power_up")),
                                          "The power-up given.")},
        .needs{"health"},
        .traits{.is_prize = true},
    });
}

} // namespace flakfall
