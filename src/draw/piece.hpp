#pragma once

#include "core/field.hpp"

namespace flakfall {

/// A `[piece.MUSIC]` table: the layers that play over a piece of music.
struct Piece {
    SmallList<Name, 4> layers{};
};

template <>
const Fields& fields_of<Piece>();

} // namespace flakfall
