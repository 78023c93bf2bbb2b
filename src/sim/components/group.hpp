#pragma once

#include "core/name.hpp"

namespace flakfall {

enum class Pattern { ring, row, scatter, shot };

/// Several of one prefab, made at once.
struct Group {
    Name prefab{};
    int count = 1;
    Pattern pattern = Pattern::ring;
    float spread = 0;
    float flies = 100;
};

} // namespace flakfall
