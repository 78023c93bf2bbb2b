#pragma once

#include "core/field.hpp"
#include "draw/draw_list.hpp"

#include <vector>

namespace flakfall {

/// Something that moves on a picture, such as a rotor. Places and sizes are shares of the picture.
struct Trim {
    Name image{};
    Animation animation{};
    Vec2 at{0.5F, 0.5F};
    Vec2 size{1, 1};
    float rotation = 0;
    Color tint{};
    Blend blend = Blend::normal;
    bool behind = false;
    bool both_sides = false;
    float drift = 0;
};

/// The image that replaces a ground under the sky image called `name`.
struct GroundUnder {
    Name name{};
    Name image{};
};

/// A `[picture.IMAGE]` table: the variants, fire and trims that an image has wherever it is drawn
/// on the field.
struct PictureLook {
    Name name{};
    SmallList<Name, 8> variants{};
    Name fire{};
    std::vector<Trim> trims{};
    std::vector<GroundUnder> under{};
};

template <>
const Fields& fields_of<Trim>();
template <>
const Fields& fields_of<GroundUnder>();
template <>
const Fields& fields_of<PictureLook>();

} // namespace flakfall
