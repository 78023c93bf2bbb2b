#include "sim/siege/victory.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType victory_component() {
    return describe<Victory>({
        .name = "victory",
        .help = "The game is won by clearing a wave. The player may then go on.",
        .fields{setting<&Victory::wave>("wave", required({"wave", 1, 100'000}),
                                        "The wave that must be cleared to win."),
                setting<&Victory::city_points>("city_points", accepts::points(),
                                               "A bonus for each city that still stands.")},
        .needs{"waves"},
        .scope = Scope::mode,
    });
}

} // namespace flakfall
