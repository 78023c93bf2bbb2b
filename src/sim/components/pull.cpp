#include "sim/components/pull.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType pull_component() {
    return describe<Pull>({
        .name = "pull",
        .help = "Draws hitboxes toward the entity, or pushes them away. It moves no `target`, no "
                "child of another entity, and nothing anchored.",
        .fields{
            setting<&Pull::speed>("speed", required({"units a second", -1'000'000, 1'000'000}),
                                  "How fast things are pulled in. Below 0 they are pushed away."),
            setting<&Pull::range>("range", required(accepts::length()),
                                  "How far the pull reaches, from centre to centre. Only the "
                                  "nearest 1,000 are moved."),
            setting<&Pull::side>(
                "side", sides(),
                "The side that the pull is on. It moves the hitboxes of the other side."),
        },
    });
}

} // namespace flakfall
