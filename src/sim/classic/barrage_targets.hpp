#pragma once

#include "sim/classic/barrage.hpp"

namespace flakfall {

int cities_lost(const World& world, const Barrage& barrage);

/// The target of a barrage's next attacker. At most `most_cities` are put at stake in a wave.
Vec2 choose_barrage_target(const World& world, Barrage& barrage);

} // namespace flakfall
