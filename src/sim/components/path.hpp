#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

enum class PathEnd { stop, repeat, remove };

struct Path {
    SmallList<Vec2, 16> points{};
    float speed = 0;
    PathEnd then = PathEnd::stop;
    bool on_field = false;
    int next = 0;
    Vec2 offset{}; ///< How far the path has moved the entity.
};

ComponentType path_component();

} // namespace flakfall
