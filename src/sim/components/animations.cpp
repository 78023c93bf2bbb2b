#include "sim/components/animations.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType animations_component() {
    return describe<Animations>({
        .name = "animations",
        .help = "Each plays once in place of the sprite's image, after the event of its name: "
                "`fired`, `damaged`, `died` or any other that a reaction's `when` takes.",
        .fields{
            look<&EventAnimation::image>("image", required(name_of("image")),
                                         "A sheet, a GIF, a WebP or a still."),
            look<&EventAnimation::seconds>("seconds", accepts::seconds(), "For all of its frames."),
            look<&EventAnimation::animation, &Animation::frames>(
                "frames", {"", 1, Animation::most_frames},
                "How many equal cells the image has, if it is a sheet."),
            look<&EventAnimation::animation, &Animation::columns>(
                "columns", {"", 0, Animation::most_frames},
                "How many of them are in a row; 0 is all."),
        },
        .needs{"sprite"},
        .only_look = true,
    });
}

} // namespace flakfall
