#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Child {
    Name name{};
    Name prefab{};
    Vec2 offset{};
    bool returns = false;
    Name spawned_as{}; ///< Stays set when the child dies, so that it is not made again.
    Entity entity{};
};

struct Children {
    SmallList<Child, 12> entries;
};

struct Parent {
    Entity entity;
};

ComponentType children_component();

} // namespace flakfall
