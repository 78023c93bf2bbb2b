#include "sim/components/transform.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType transform_component() {
    return describe<Transform>({
        .name = "transform",
        .help = "Where the entity is. Every prefab has one, listed or not.",
        .fields{
            state<&Transform::position, &Vec2::x>("x", accepts::position(),
                                                  "The distance from the left edge of the field."),
            state<&Transform::position, &Vec2::y>("y", accepts::position(),
                                                  "The distance down from the top of the field."),
            start<&Transform::rotation>(
                "rotation", accepts::degrees(),
                "The direction that the entity faces: 0 is up, and 90 is right."),
            setting<&Transform::scale>("scale", {"times", 0.01, 100},
                                       "Multiplies the sprite, the hitbox and the children."),
        },
    });
}

} // namespace flakfall
