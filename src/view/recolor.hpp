#pragma once

#include "draw/look.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall::view {

/// Lets a display choose an entity's colour. Returning `std::nullopt` keeps the entity's own.
using Recolor = std::optional<Color> (*)(const World&, const Look&, Entity);

} // namespace flakfall::view
