#pragma once

#include "core/name.hpp"
#include "core/small_list.hpp"
#include "core/vec2.hpp"
#include "ecs/entity.hpp"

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

/// The prefab that an entity was made from.
struct Origin {
    Name prefab;
};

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

enum class Side { enemy, player };

struct Hitbox {
    float radius = 0;
    Side side = Side::enemy;
};

/// Whose aim and trigger an entity answers to. Without one, it is the first player's.
struct Owner {
    int player = 0;
};

} // namespace flakfall
