#include "sim/components/downpour.hpp"

namespace flakfall {

ComponentType downpour_component() {
    return describe<Downpour>({
        .name = "downpour",
        .help = "Keeps the mode's `missiles` falling, among blasts, all over the sky.",
        .fields{
            setting<&Downpour::missile>("missile", required(name_of("prefab")),
                                        "The prefab that falls."),
            setting<&Downpour::blast>("blast", name_of("prefab"), "The prefab of the blasts."),
            setting<&Downpour::missiles_a_blast>("missiles_a_blast", {"", 1, 1'000'000},
                                                 "There is one blast for this many missiles."),
            setting<&Downpour::room>(
                "room", {"square units", 0, 1e6},
                "The area of sky that each missile needs. With less, missiles shrink and slow down "
                "and blasts shrink, so that a larger crowd is no denser."),
        },
        .scope = Scope::mode,
    });
}

} // namespace flakfall
