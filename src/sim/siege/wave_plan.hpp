#pragma once

#include "sim/siege/launch.hpp"

namespace flakfall {

/// Every launch of the world's current wave, sorted with the earliest at the back. The random draws
/// depend on the rules, the seed and the wave's number alone.
std::vector<Launch> plan_wave(const World& world, const Waves& waves);

/// Adds the launches that a boss's phase calls for to `launches`, from now on. `call` counts the
/// wave's earlier calls.
void plan_call(const World& world, const Waves& waves, float budget, int call,
               std::vector<Launch>& launches);

} // namespace flakfall
