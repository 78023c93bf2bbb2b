#pragma once

#include "core/field.hpp"

namespace flakfall {

/// What goes with the music of that name.
struct Piece {
    SmallList<Name, 4> layers{};
};

template <>
const Fields& fields_of<Piece>();

} // namespace flakfall
