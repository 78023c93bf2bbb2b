#include "sim/components/guard.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType guard_component() {
    return describe<Guard>({
        .name = "guard",
        .help = "Turns away blasts, warheads and beams that come from ahead.",
        .fields{
            setting<&Guard::arc>("arc", {"degrees", 0, 360},
                                 "How wide the guard is; 360 is all round."),
            setting<&Guard::sealed>("sealed", {},
                                    "Whether the guard also stops damage from reactions, except a "
                                    "child's reaction with `whom = \"parent\"`."),
            look<&Guard::image>("image", name_of("image"),
                                "The image drawn while the guard is up."),
            look<&Guard::size>("size", accepts::length(),
                               "The width and height of the guard's image."),
            look<&Guard::offset>("offset", accepts::position(),
                                 "The position of the guard's image from the entity."),
            look<&Guard::tint>("tint", {}, "Multiplies the image's colours."),
            state<&Guard::raised>("raised", {}, "Whether the guard is up."),
        },
    });
}

} // namespace flakfall
