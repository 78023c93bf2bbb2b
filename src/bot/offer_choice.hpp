#pragma once

#include "sim/rules/bot_skill.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A bot's next pick between two waves. `roll` is a random share.
///
/// The bot first buys the dearest repair that it needs. It then takes a card at random, weighted by
/// `likes`, or with `builds` the best fit, and declines if it likes none. Before that it spends
/// spare scrap on its cities, and with `builds` first on the offers. It chooses a place at random.
Pick choose_offer(const World& world, const BotSkill& skill, float roll);

} // namespace flakfall
