#pragma once

#include "core/name.hpp"

namespace flakfall {

/// The prefab that an entity was made from.
struct Origin {
    Name prefab;
};

} // namespace flakfall
