#include "sim/components/pierce.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType pierce_component() {
    return describe<Pierce>({
        .name = "pierce",
        .help = "Damages, once, each hitbox that it passes through. Each hit is the next link of a "
                "chain.",
        .fields{
            setting<&Pierce::damage>("damage", accepts::health(), "Taken from each victim."),
            setting<&Pierce::margin>("margin", accepts::length(), "How near to a hitbox is a hit."),
            setting<&Pierce::most>("most", {"hits", 1, 1000}, "At the last of these it bursts."),
            setting<&Pierce::side>("side", sides(), "It acts on the hitboxes of the other side."),
            state<&Pierce::hits>("hits", {"hits", 0, 1000}, "So far."),
        },
    });
}

} // namespace flakfall
