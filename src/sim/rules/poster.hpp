#pragma once

#include "core/field.hpp"

namespace flakfall {

/// How the menu shows a mode. A mode does not inherit it.
struct Poster {
    Name title{};
    Name description{};
    Name picture{};
    int rank = 100;
};

template <>
const Fields& fields_of<Poster>();

} // namespace flakfall
