#include "draw/picture_look.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Trim>() {
    static const Fields fields{
        look<&Trim::image>("image", required(name_of("image")),
                           "The trim's image, drawn with the picture and animated in a loop."),
        look<&Trim::animation, &Animation::frames>(
            "frames", {"", 1, Animation::most_frames},
            "How many equal cells the trim's image has, in one row."),
        look<&Trim::animation, &Animation::rate>("rate", {"frames a second", 0, 240},
                                                 "How fast the trim's frames play."),
        look<&Trim::at>("at", {"share of the picture", -10, 10},
                        "Where the trim's middle is on the picture, from the top left corner."),
        look<&Trim::size>("size", {"share of the picture", 0, 10}, "The trim's width and height."),
        look<&Trim::rotation>("rotation", accepts::degrees(),
                              "How far the trim is turned, clockwise."),
        look<&Trim::tint>("tint", {}, "Multiplies the trim's colours."),
        look<&Trim::blend>("blend", one_of({"normal", "add"}),
                           "How the trim mixes with what is behind it. Use add for light."),
        look<&Trim::behind>("behind", {}, "The trim is drawn behind the picture."),
        look<&Trim::both_sides>(
            "both_sides", {}, "A mirrored copy of the trim is drawn on the picture's other side."),
        look<&Trim::drift>(
            "drift", {"widths of the picture a second", -10, 10},
            "How fast the trim moves to the right across the picture, wrapping round at the edge."),
    };
    return fields;
}

template <>
const Fields& fields_of<GroundUnder>() {
    static const Fields fields{look<&GroundUnder::image>(
        "image", required(name_of("image")),
        "The image drawn in place of this ground image while the sky is SKY.")};
    return fields;
}

template <>
const Fields& fields_of<PictureLook>() {
    static const Fields fields{
        look<&PictureLook::variants>(
            "variants", name_of("image"),
            "Images that entities with this image take in turn, for variety."),
        look<&PictureLook::fire>(
            "fire", name_of("fire"),
            "The fire that a blast with this image is drawn as, in its sprite's tint."),
    };
    return fields;
}

} // namespace flakfall
