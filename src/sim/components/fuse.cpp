#include "sim/components/fuse.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType fuse_component() {
    return describe<Fuse>({
        .name = "fuse",
        .help = "Bursts when something comes near: a shot on its way, or a mine where it lies.",
        .fields{
            setting<&Fuse::range>("range", required(accepts::length()),
                                  "How near to the edge of a hitbox the fuse goes off."),
            setting<&Fuse::arms_after>("arms_after", accepts::seconds(),
                                       "The time before the fuse can go off."),
            setting<&Fuse::bursts_into>("bursts_into", name_of("prefab"),
                                        "The prefab spawned when the fuse goes off. Without one, "
                                        "flight.bursts_into is used."),
            setting<&Fuse::side>(
                "side", sides(),
                "The side that the fuse is on. The hitboxes of the other side set it off."),
            state<&Fuse::ticks>("ticks", accepts::ticks(), "The time counted toward `arms_after`."),
        },
    });
}

} // namespace flakfall
