#pragma once

#include "sim/rules/bot_skill.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A bot's next pick while cards are on offer. It first buys the dearest ware that it needs and can
/// pay. Then it takes a card at random by its likes, unless it builds. It declines if it likes
/// none.
std::uint8_t choose_offer(const World& world, const BotSkill& skill, float roll);

} // namespace flakfall
