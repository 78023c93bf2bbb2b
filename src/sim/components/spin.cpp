#include "sim/components/spin.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType spin_component() {
    return describe<Spin>({
        .name = "spin",
        .help = "Turns, whichever way it travels. Its children and its guard go round with it.",
        .fields{
            setting<&Spin::speed>("speed", required({"degrees a second", -10'000, 10'000}),
                                  "How fast the entity turns. Above 0 is clockwise."),
            state<&Spin::angle>("angle", accepts::degrees(),
                                "The direction that the entity points in."),
        },
    });
}

} // namespace flakfall
