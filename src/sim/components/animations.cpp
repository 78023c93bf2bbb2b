#include "sim/components/animations.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType animations_component() {
    return describe<Animations>({
        .name = "animations",
        .help = "Each animation plays once in place of the sprite's image, after the event that it "
                "is named for: `fired`, `damaged`, `died` or any other `when` of a reaction.",
        .fields{
            look<&EventAnimation::image>(
                "image", required(name_of("image")),
                "The animation's image: a sprite sheet, a GIF, a WebP or a still."),
            look<&EventAnimation::seconds>("seconds", accepts::seconds(),
                                           "How long the whole animation takes."),
            look<&EventAnimation::animation, &Animation::frames>(
                "frames", {"", 1, Animation::most_frames},
                "How many equal cells the image has, if it is a sheet."),
            look<&EventAnimation::animation, &Animation::columns>(
                "columns", {"", 0, Animation::most_frames},
                "How many cells are in a row of the sheet; 0 is all."),
        },
        .needs{"sprite"},
        .only_look = true,
    });
}

} // namespace flakfall
