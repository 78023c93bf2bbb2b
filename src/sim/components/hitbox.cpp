#include "sim/components/hitbox.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType hitbox_component() {
    return describe<Hitbox>({
        .name = "hitbox",
        .help = "The circle that blasts and warheads hit.",
        .fields{
            setting<&Hitbox::radius>("radius", required(accepts::length()),
                                     "The circle's radius; multiplied by transform.scale."),
            setting<&Hitbox::side>("side", sides(),
                                   "The side that the entity is on. Blasts of the other side hit "
                                   "it, and warheads hit the player's side."),
            setting<&Hitbox::anchored>("anchored", {}, "Whether the entity is immune to `pull`."),
        },
    });
}

} // namespace flakfall
