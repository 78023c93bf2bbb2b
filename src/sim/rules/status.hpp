#pragma once

#include "sim/rules/overrides.hpp"

namespace flakfall {

/// Overrides that apply to one entity while it has the status. No prefab is changed.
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
