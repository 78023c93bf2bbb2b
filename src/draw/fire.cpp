#include "draw/fire.hpp"

namespace flakfall {

template <>
const Fields& fields_of<FireLook>() {
    static const Fields fields{
        look<&FireLook::body>("body", required(name_of("image")),
                              "A sprite sheet of the fireball's billows, which become smoke."),
        look<&FireLook::heat>("heat", name_of("image"),
                              "A sprite sheet that is added over the body, as light."),
        look<&FireLook::animation, &Animation::frames>(
            "frames", {"", 1, Animation::most_frames},
            "How many equal cells the body and heat sheets each have."),
        look<&FireLook::animation, &Animation::columns>(
            "columns", {"", 0, Animation::most_frames},
            "How many cells are in a row of each sheet; 0 puts them all in one row."),
        look<&FireLook::animation, &Animation::rate>("rate", {"frames a second", 0, 240},
                                                     "How fast the sheets' frames play."),
        look<&FireLook::body_colors>("body_colors", {},
                                     "The body's tint at the flash, once grown, as the fireball "
                                     "begins to die, and as smoke."),
        look<&FireLook::heat_colors>("heat_colors", {},
                                     "The heat's tint at the same four stages as body_colors. Also "
                                     "the colour of the light that the fireball casts."),
        look<&FireLook::smoke>("smoke", {"seconds", 0, 60}, "How long the fireball's smoke stays."),
        look<&FireLook::shock>("shock", {},
                               "The colour of the shock wave that runs out ahead of the fireball."),
        look<&FireLook::bands>(
            "bands", {},
            "The colours of a blast's solid shape: its edge, body, heart and core. Blasts that "
            "overlap share one edge. Without bands a blast is only the sheets and a thin ring."),
        look<&FireLook::shape, &Silhouette::corners>(
            "shape", {"share of a repeat, and radii", 0, 2},
            "The corners of one repeat of the solid shape: how far round each is, and how far "
            "out. Without any, the shape is a circle."),
        look<&FireLook::shape, &Silhouette::repeats>(
            "repeats", {"", 1, 40}, "How many times `shape` repeats around the centre."),
        look<&FireLook::spin>("spin", {"degrees a second", -720, 720},
                              "How fast the solid shape turns, clockwise."),
        look<&FireLook::follows_build>(
            "follows_build", one_of({"never", "shots", "kills"}),
            "Whether the build's fires replace this one. For shots, those are the evolutions' "
            "fires, or else the families'. For kills, they are both."),
    };
    return fields;
}

} // namespace flakfall
