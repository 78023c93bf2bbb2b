#include "sim/components/guard.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType guard_component() {
    return describe<Guard>({
        .name = "guard",
        .help = "Turns away blasts, warheads and beams that come from ahead.",
        .fields{
            setting<&Guard::arc>("arc", {"degrees", 0, 360}, "How wide it is; 360 is all round."),
            setting<&Guard::sealed>(
                "sealed", {},
                "It also stops the damage of reactions, but for those of its own children."),
            look<&Guard::image>("image", name_of("image"), "Drawn while it is up."),
            look<&Guard::size>("size", accepts::length(), "Of that image."),
            look<&Guard::offset>("offset", accepts::position(), "From the entity to that image."),
            look<&Guard::tint>("tint", {}, "Multiplies the image's colours."),
            state<&Guard::raised>("raised", {}, "Whether it is up."),
        },
    });
}

} // namespace flakfall
