#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Transform {
    Vec2 position{};
    float rotation = 0;
    float scale = 1;
    float inherited_scale = 1; ///< The parent's scale, or the layout's when room is short.
    Vec2 previous_position = position;
    float previous_rotation = rotation;

    float full_scale() const { return scale * inherited_scale; }
};

ComponentType transform_component();

} // namespace flakfall
