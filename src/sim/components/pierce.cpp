#include "sim/components/pierce.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType pierce_component() {
    return describe<Pierce>({
        .name = "pierce",
        .help = "Damages, once, each hitbox that it passes through. Each hit is the next link of a "
                "chain.",
        .fields{
            setting<&Pierce::damage>("damage", accepts::health(),
                                     "The damage dealt to each victim."),
            setting<&Pierce::margin>("margin", accepts::length(),
                                     "How near to a hitbox the entity must pass to hit it."),
            setting<&Pierce::most>("most", {"hits", 1, 1000},
                                   "The most victims. The entity bursts at the last one."),
            setting<&Pierce::side>(
                "side", sides(),
                "The side that the entity is on. It pierces the hitboxes of the other side."),
            state<&Pierce::hits>("hits", {"hits", 0, 1000}, "The victims hit so far."),
        },
    });
}

} // namespace flakfall
