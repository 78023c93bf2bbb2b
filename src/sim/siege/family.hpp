#pragma once

#include "core/color.hpp"
#include "sim/rules/overrides.hpp"

#include <vector>

namespace flakfall {

/// What holding enough different cards of a family gives.
struct FamilyBonus {
    Name name{};
    int cards = 1;
    Name text{};
    Overrides overrides{};
};

struct Family {
    Name name{};
    Name title{};
    Name icon{};
    Color color{};
    Name fire{};
    std::vector<FamilyBonus> bonuses{}; ///< Sorted by cards needed, the fewest first.
};

template <>
const Fields& fields_of<FamilyBonus>();
template <>
const Fields& fields_of<Family>();

} // namespace flakfall
