#include "sim/components/warhead.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType warhead_component() {
    return describe<Warhead>({
        .name = "warhead",
        .help = "Goes off on the first of the player's hitboxes that it touches, or on land or the "
                "ground.",
        .fields{setting<&Warhead::damage>("damage", accepts::health(),
                                          "The damage dealt to what the warhead hits.")},
    });
}

} // namespace flakfall
