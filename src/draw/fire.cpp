#include "draw/fire.hpp"

namespace flakfall {

template <>
const Fields& fields_of<FireLook>() {
    static const Fields fields{
        look<&FireLook::body>("body", required(name_of("image")),
                              "Its billows, which become smoke."),
        look<&FireLook::heat>("heat", name_of("image"), "Added to those, as light."),
        look<&FireLook::animation, &Animation::frames>("frames", {"", 1, Animation::most_frames},
                                                       "How many equal cells both have."),
        look<&FireLook::animation, &Animation::columns>("columns", {"", 0, Animation::most_frames},
                                                        "Cells in a row; 0 is all."),
        look<&FireLook::animation, &Animation::rate>("rate", {"frames a second", 0, 240},
                                                     "How fast it rolls."),
        look<&FireLook::body_colors>(
            "body_colors", {}, "At the flash, once grown, as it begins to die, and as smoke."),
        look<&FireLook::heat_colors>("heat_colors", {},
                                     "Likewise. This is also the light that it casts."),
        look<&FireLook::smoke>("smoke", {"seconds", 0, 60}, "How long its smoke stays."),
        look<&FireLook::shock>("shock", {}, "Of the wave that runs out ahead of it."),
    };
    return fields;
}

} // namespace flakfall
