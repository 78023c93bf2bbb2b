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
            setting<&Sprite::pivot>(
                "pivot", {"share of the image", -10, 10},
                "The point that it stands on and turns about; it may lie outside the image."),
            look<&Sprite::layer>("layer", {"", -100, 100},
                                 "Higher is in front. Trails and particles are at 0."),
            look<&Sprite::tint>("tint", {}, "Multiplies the image's colours."),
            look<&Sprite::damaged>("damaged", name_of("image"), "Shown in turn as health falls."),
            look<&Sprite::ruin>("ruin", name_of("image"), "Shown while it is a ruin."),
            look<&Sprite::hide_ruin>("hide_ruin", {}, "Its ruin is not drawn at all."),
            look<&Sprite::faces_travel>("faces_travel", {},
                                        "Mirrors it when it cruises or flies to the left."),
            look<&Sprite::mirror_some>("mirror_some", {}, "Mirrors every other one, for variety."),
            look<&Sprite::animation, &Animation::frames>(
                "frames", {"", 1, Animation::most_frames},
                "How many equal cells the image has, if it is a sheet."),
            look<&Sprite::animation, &Animation::columns>(
                "columns", {"", 0, Animation::most_frames},
                "How many of them are in a row; 0 is all."),
            look<&Sprite::animation, &Animation::rate>(
                "rate", {"frames a second", 0, 60},
                "With 0 a GIF or WebP has its own timing, and a sheet 10."),
            look<&Sprite::animation, &Animation::plays>(
                "plays", one_of({"loop", "once", "life"}),
                "life goes by its blast or timer, or else by the health that it has lost."),
            look<&Sprite::hard_edges>("hard_edges", {},
                                      "For pixel art: it is enlarged without smoothing."),
        },
    });
}

} // namespace flakfall
