#include "sim/components/body.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes body_components() {
    return {
        describe<Transform>({
            .name = "transform",
            .help = "Where the entity is. Every prefab has one, listed or not.",
            .fields{
                state<&Transform::position, &Vec2::x>("x", accepts::position(),
                                                      "From the left edge of the field."),
                state<&Transform::position, &Vec2::y>("y", accepts::position(),
                                                      "Down from the top of the field."),
                start<&Transform::rotation>("rotation", accepts::degrees(),
                                            "0 is up, and it grows clockwise."),
                setting<&Transform::scale>("scale", {"times", 0.01, 100},
                                           "Multiplies the sprite, the hitbox and the children."),
            },
        }),
        describe<Children>({
            .name = "children",
            .help = "Entities that follow this one and go with it, each under a name you choose. "
                    "A mode's children start at their offsets, and move as they will.",
            .fields{
                setting<&Child::prefab>("prefab", required(name_of("prefab")),
                                        "What the child is."),
                setting<&Child::offset>("offset", accepts::position(),
                                        "From the parent; it turns and scales with the parent."),
                setting<&Child::returns>("returns", {},
                                         "Once gone, it is made again with the next wave."),
            },
            .scope = Scope::both,
        }),
        describe<Hitbox>({
            .name = "hitbox",
            .help = "The circle that blasts and warheads hit.",
            .fields{
                setting<&Hitbox::radius>("radius", required(accepts::length()),
                                         "Multiplied by transform.scale."),
                setting<&Hitbox::side>("side", one_of({"enemy", "player"}),
                                       "Blasts hit the other side, and warheads hit the player's."),
            },
        }),
    };
}

} // namespace flakfall
