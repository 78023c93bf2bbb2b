#include "sim/components/score.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType score_component() {
    return describe<Score>({
        .name = "score",
        .help = "Rewards the player for destroying it.",
        .fields{
            setting<&Score::points>("points", accepts::points(),
                                    "Multiplied by the length of the chain."),
            setting<&Score::lowest>("lowest", accepts::position(),
                                    "Dying further down than this, it is worth nothing."),
        },
        .needs{"health"},
    });
}

} // namespace flakfall
