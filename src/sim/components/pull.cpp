#include "sim/components/pull.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType pull_component() {
    return describe<Pull>({
        .name = "pull",
        .help = "Draws things toward it, or pushes them away. It moves no target, no part of "
                "something else, and nothing anchored.",
        .fields{
            setting<&Pull::speed>("speed", required({"units a second", -1'000'000, 1'000'000}),
                                  "Below 0 it pushes."),
            setting<&Pull::range>("range", required(accepts::length()),
                                  "From its centre to theirs. It moves the nearest 1,000."),
            setting<&Pull::side>("side", sides(), "It acts on the hitboxes of the other side."),
        },
    });
}

} // namespace flakfall
