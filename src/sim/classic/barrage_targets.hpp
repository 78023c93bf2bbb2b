#pragma once

#include "sim/classic/barrage.hpp"

namespace flakfall {

int cities_lost(const World& world, const Barrage& barrage);

/// Where a barrage's next attacker goes. It never puts more than `most_cities` at stake in a wave.
Vec2 choose_barrage_target(const World& world, Barrage& barrage);

} // namespace flakfall
