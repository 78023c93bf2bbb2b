#pragma once

#include "core/field.hpp"

namespace flakfall {

/// The `game` table: what is played when nothing else is asked for.
struct Defaults {
    Name mode{};
    Name difficulty{};
    Name title_bot{};
    Name daily{};
};

template <>
const Fields& fields_of<Defaults>();

} // namespace flakfall
