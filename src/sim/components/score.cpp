#include "sim/components/score.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType score_component() {
    return describe<Score>({
        .name = "score",
        .help = "Gives the player points for destroying the entity.",
        .fields{
            setting<&Score::points>(
                "points", accepts::points(),
                "The points for the kill; multiplied by the length of the chain."),
            setting<&Score::lowest>("lowest", accepts::position(),
                                    "An entity that dies further down than this is worth nothing."),
        },
        .needs{"health"},
    });
}

} // namespace flakfall
