#include "sim/components/orbit.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType orbit_component() {
    return describe<Orbit>({
        .name = "orbit",
        .help = "Circles the place where it would otherwise be. With gravity that is a spiral, and "
                "a child circles its parent.",
        .fields{
            setting<&Orbit::radius>("radius", required(accepts::length()), "Of the circle."),
            setting<&Orbit::period>("period", {"seconds", 0.05, 3600}, "Once round."),
            setting<&Orbit::clockwise>("clockwise", {}, "Which way round."),
            start<&Orbit::angle>("angle", accepts::degrees(),
                                 "Where on the circle it is; 0 is the top."),
        },
    });
}

} // namespace flakfall
