#include "sim/components/orbit.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType orbit_component() {
    return describe<Orbit>({
        .name = "orbit",
        .help = "Circles the place where it would otherwise be. With gravity that is a spiral, and "
                "a child circles its parent.",
        .fields{
            setting<&Orbit::radius>("radius", required(accepts::length()),
                                    "The radius of the circle."),
            setting<&Orbit::period>("period", {"seconds", 0.05, 3600},
                                    "The time for one full circle."),
            setting<&Orbit::clockwise>("clockwise", {}, "Whether the entity circles clockwise."),
            start<&Orbit::angle>("angle", accepts::degrees(),
                                 "Where on the circle the entity is; 0 is the top."),
        },
    });
}

} // namespace flakfall
