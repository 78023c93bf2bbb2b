#include "sim/siege/victory.hpp"

namespace flakfall {

ComponentType victory_component() {
    return describe<Victory>({
        .name = "victory",
        .help = "The game is won by clearing a wave. The player may then go on.",
        .fields{setting<&Victory::wave>("wave", required({"wave", 1, 100'000}), "Which.")},
        .needs{"waves"},
        .scope = Scope::mode,
    });
}

} // namespace flakfall
