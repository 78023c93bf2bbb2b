#include "sim/components/downpour.hpp"

namespace flakfall {

ComponentType downpour_component() {
    return describe<Downpour>({
        .name = "downpour",
        .help = "Keeps the mode's `missiles` falling, among blasts, all over the sky.",
        .fields{
            setting<&Downpour::missile>("missile", required(name_of("prefab")), "What falls."),
            setting<&Downpour::blast>("blast", name_of("prefab"), "What bursts."),
            setting<&Downpour::missiles_a_blast>("missiles_a_blast", {"", 1, 1'000'000},
                                                 "For each of these."),
            setting<&Downpour::room>("room", {"square units", 0, 1e6},
                                     "What each missile needs. With less they shrink and slow "
                                     "down, blasts too, so that a larger crowd is no denser."),
        },
        .scope = Scope::mode,
    });
}

} // namespace flakfall
