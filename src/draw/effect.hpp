#pragma once

#include "core/field.hpp"
#include "draw/draw_list.hpp"

namespace flakfall {

/// One kind of particle in an effect. A `Vec2` here is a pair: least and most, or first and last.
struct Emitter {
    Name image{};
    int count = 1;
    Vec2 life{1, 1};
    Vec2 speed{};
    float direction = 0;
    float spread = 360;
    Vec2 area{};
    Vec2 offset{};
    Vec2 size{8, 8};
    float stretch = 1;
    float spin = 0;
    float fall = 0;
    float drag = 0;
    float fade_in = 0;
    SmallList<Color, 4> colors{};
    Blend blend = Blend::normal;
};

/// A group of purely visual fireballs, which do no damage.
struct FireCluster {
    Name fire{};
    int count = 1;
    Vec2 radius{30, 30};
    Vec2 area{};
    float over = 0;
};

/// What is seen and heard when something happens.
struct Effect {
    Name name{};
    Name sound{};
    float volume = 1;
    int priority = 0;
    int pitch_spread = 0;
    SmallList<int, 12> chain_pitch{};
    float shake = 0;
    float hit_stop = 0;
    float slow = 0;
    int pieces = 0;
    Name piece_effect{};
    FireCluster fireballs{};
    float every = 1;
    bool steady = false;
    std::vector<Emitter> particles{};
};

template <>
const Fields& fields_of<Emitter>();
template <>
const Fields& fields_of<Effect>();

} // namespace flakfall
