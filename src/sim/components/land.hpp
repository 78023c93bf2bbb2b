#pragma once

#include "core/shapes.hpp"
#include "core/small_list.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

constexpr std::size_t most_land_points = 64;
constexpr std::size_t most_land_shapes = 32; ///< In one place.

/// A solid polygon. Each shape of the place's land is an entity with only this component.
struct Land {
    Name name{}; ///< The shape's key in its place.
    SmallList<Vec2, most_land_points> points{};
    Color color{92, 78, 110};
    Color shade{26, 22, 44};
    Color edge{190, 170, 210};
    Rect bounds{}; ///< Follows `points`.
};

template <>
const Fields& fields_of<Land>();

/// Makes `bounds` agree with `points`.
void measure_land(Land& land);

ComponentType land_component();

} // namespace flakfall
