#include "sim/components/hitbox.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType hitbox_component() {
    return describe<Hitbox>({
        .name = "hitbox",
        .help = "The circle that blasts and warheads hit.",
        .fields{
            setting<&Hitbox::radius>("radius", required(accepts::length()),
                                     "Multiplied by transform.scale."),
            setting<&Hitbox::side>("side", sides(),
                                   "Blasts hit the other side, and warheads hit the player's."),
            setting<&Hitbox::anchored>("anchored", {}, "No pull moves it."),
        },
    });
}

} // namespace flakfall
