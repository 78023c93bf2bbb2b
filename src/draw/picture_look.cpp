#include "draw/picture_look.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Trim>() {
    static const Fields fields{
        look<&Trim::image>("image", required(name_of("image")),
                           "Drawn with the picture, in a loop."),
        look<&Trim::animation, &Animation::frames>("frames", {"", 1, Animation::most_frames},
                                                   "How many equal cells it has, in a row."),
        look<&Trim::animation, &Animation::rate>("rate", {"frames a second", 0, 240},
                                                 "How fast they play."),
        look<&Trim::at>("at", {"share of the picture", -10, 10}, "Where its middle is."),
        look<&Trim::size>("size", {"share of the picture", 0, 10}, "Its width and height."),
        look<&Trim::rotation>("rotation", accepts::degrees(), "Clockwise."),
        look<&Trim::tint>("tint", {}, "Multiplies its colours."),
        look<&Trim::blend>("blend", one_of({"normal", "add"}), "add is for light."),
        look<&Trim::behind>("behind", {}, "The picture covers it."),
        look<&Trim::both_sides>("both_sides", {}, "There is another, mirrored."),
        look<&Trim::drift>("drift", {"widths of the picture a second", -10, 10},
                           "It moves to the right, and comes round again."),
    };
    return fields;
}

template <>
const Fields& fields_of<GroundUnder>() {
    static const Fields fields{look<&GroundUnder::image>(
        "image", required(name_of("image")), "Takes this ground's place under that sky.")};
    return fields;
}

template <>
const Fields& fields_of<PictureLook>() {
    static const Fields fields{
        look<&PictureLook::variants>("variants", name_of("image"),
                                     "Entities with this image take these in turn."),
        look<&PictureLook::fire>(
            "fire", name_of("fire"),
            "A blast with this image is drawn as that fire, in its sprite's tint."),
    };
    return fields;
}

} // namespace flakfall
