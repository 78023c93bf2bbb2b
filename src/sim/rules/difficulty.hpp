#pragma once

#include "sim/rules/overrides.hpp"

namespace flakfall {

struct Difficulty {
    Name name{};
    int rank = 0;
    Overrides overrides{};
    Name text{};
    Name title{};
};

template <>
const Fields& fields_of<Difficulty>();

} // namespace flakfall
