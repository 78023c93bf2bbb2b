#include "sim/components/sprite.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType sprite_component() {
    return describe<Sprite>({
        .name = "sprite",
        .help = "An image, drawn pointing up.",
        .fields{
            look<&Sprite::image>("image", required(name_of("image")),
                                 "A file in sprites/, without its extension."),
            setting<&Sprite::size>("size", accepts::length(),
                                   "Width and height, whatever the image's resolution."),
            setting<&Sprite::pivot>("pivot", {"share of the image", -10, 10},
                                    "The point of the image that lies at the entity's position, "
                                    "and that it turns about. It may be outside the image."),
            look<&Sprite::layer>("layer", {"", -100, 100},
                                 "The drawing order: higher is in front. Trails and particles are "
                                 "at 0, and land hides -40 and below."),
            look<&Sprite::tint>("tint", {}, "Multiplies the image's colours."),
            look<&Sprite::fire>("fire", name_of("fire"),
                                "For a blast whose image is drawn as fire: another fire than the "
                                "image's own."),
            look<&Sprite::damaged>("damaged", name_of("image"),
                                   "The images shown in turn as health falls."),
            look<&Sprite::ruin>("ruin", name_of("image"),
                                "The image shown while the entity is a ruin."),
            look<&Sprite::hide_ruin>("hide_ruin", {},
                                     "Whether the entity is invisible while it is a ruin."),
            look<&Sprite::faces_travel>(
                "faces_travel", {},
                "Mirrors the image when the entity cruises or flies to the left."),
            look<&Sprite::mirror_some>("mirror_some", {},
                                       "Mirrors the image on every other entity, for variety."),
            look<&Sprite::animation, &Animation::frames>(
                "frames", {"", 1, Animation::most_frames},
                "How many equal cells the image has, if it is a sheet."),
            look<&Sprite::animation, &Animation::columns>(
                "columns", {"", 0, Animation::most_frames},
                "How many cells are in a row of the sheet; 0 is all."),
            look<&Sprite::animation, &Animation::rate>(
                "rate", {"frames a second", 0, 60},
                "The animation's speed. With 0 a GIF or WebP keeps its own timing, and a sheet "
                "plays at 10."),
            look<&Sprite::animation, &Animation::plays>(
                "plays", one_of({"loop", "once", "life"}),
                "How the animation plays. life follows the entity's blast or timer, or else the "
                "health that it has lost."),
            look<&Sprite::hard_edges>("hard_edges", {},
                                      "Enlarges the image without smoothing, for pixel art."),
        },
    });
}

} // namespace flakfall
