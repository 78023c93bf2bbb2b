#include "sim/components/fuse.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType fuse_component() {
    return describe<Fuse>({
        .name = "fuse",
        .help = "Bursts when something comes near: a shot on its way, or a mine where it lies.",
        .fields{
            setting<&Fuse::range>("range", required(accepts::length()),
                                  "From the edge of a hitbox."),
            setting<&Fuse::arms_after>("arms_after", accepts::seconds(),
                                       "Until then nothing sets it off."),
            setting<&Fuse::bursts_into>("bursts_into", name_of("prefab"),
                                        "What it leaves, if not what its flight does."),
            setting<&Fuse::side>("side", sides(), "It acts on the hitboxes of the other side."),
            state<&Fuse::ticks>("ticks", accepts::ticks(), "Toward being armed."),
        },
    });
}

} // namespace flakfall
