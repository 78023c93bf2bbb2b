#include "sim/components/trail.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType trail_component() {
    return describe<Trail>({
        .name = "trail",
        .help = "A line along the path that the entity has travelled.",
        .fields{
            look<&Trail::color>("color", {},
                                "The trail's colour at the head; it fades toward the tail."),
            look<&Trail::width>("width", {"units", 0, 100}, "The trail's width at the head."),
            look<&Trail::length>("length", accepts::length(), "The longest that the trail gets."),
            look<&Trail::dash>("dash", accepts::length(), "A dash's length; 0 is unbroken."),
            look<&Trail::solid>("solid", {},
                                "Draws an even line without glow, which vanishes with its entity."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
