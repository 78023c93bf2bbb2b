#pragma once

#include "sim/rules/bot_skill.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A bot's next pick while cards are on offer. The bot first buys the dearest ware that it needs
/// and can afford. Then it takes a card at random, weighted by `likes`; with `builds`, only among
/// the best fits. It declines if it likes no card. It chooses a place at random.
Pick choose_offer(const World& world, const BotSkill& skill, float roll);

} // namespace flakfall
