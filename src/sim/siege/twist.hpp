#pragma once

#include "core/small_list.hpp"
#include "sim/rules/overrides.hpp"

namespace flakfall {

/// A change to the rules that a date may bring.
struct Twist {
    Name name{};
    Name kind{};
    Name text{};
    Overrides overrides{};
    Name title{};
    SmallList<Name, 8> not_with{};
};

template <>
const Fields& fields_of<Twist>();

} // namespace flakfall
