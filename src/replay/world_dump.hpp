#pragma once

#include "sim/world.hpp"

#include <nlohmann/json_fwd.hpp>

namespace flakfall {

/// Adds `director`, the mode's own entity, and `entities`, all the others from the oldest.
void add_dump(nlohmann::ordered_json& report, const World& world);

} // namespace flakfall
