#include "sim/components/trail.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType trail_component() {
    return describe<Trail>({
        .name = "trail",
        .help = "A line along the way it came.",
        .fields{
            look<&Trail::color>("color", {}, "At the head; it fades toward the tail."),
            look<&Trail::width>("width", {"units", 0, 100}, "At the head."),
            look<&Trail::length>("length", accepts::length(), "The most that shows."),
            look<&Trail::dash>("dash", accepts::length(), "A dash's length; 0 is unbroken."),
            look<&Trail::solid>("solid", {},
                                "An even line without glow, which goes with its entity."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
