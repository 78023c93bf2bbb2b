#include "sim/components/transform.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType transform_component() {
    return describe<Transform>({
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
    });
}

} // namespace flakfall
