#pragma once

#include "sim/rules/overrides.hpp"

namespace flakfall {

/// Overrides on one entity. Their changes reach no prefab.
struct Status {
    Name name{};
    float seconds = 0;
    bool stuns = false;
    Color tint{};
    Name effect{};
    Name icon{};
    Overrides overrides{};
};

template <>
const Fields& fields_of<Status>();

} // namespace flakfall
