#pragma once

#include "sim/rules/overrides.hpp"

namespace flakfall {

/// A change to the rules that a date may bring.
struct Twist {
    Name name{};
    Name kind{};
    Name text{};
    Overrides overrides{};
    Name title{};
};

template <>
const Fields& fields_of<Twist>();

} // namespace flakfall
