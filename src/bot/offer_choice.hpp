#pragma once

#include "sim/rules/bot_skill.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Which of the world's offers a bot picks: at random by its likes, and a repair the more readily
/// the more it mends. It declines if it likes none.
std::uint8_t choose_offer(const World& world, const BotSkill& skill, float roll);

} // namespace flakfall
