#pragma once

#include "sim/world.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

/// One source of kills, such as the battery or a card, and its total in a game.
struct Killer {
    std::string title;
    ui::Portrait portrait{};
    std::int64_t kills = 0;
};

/// A game's kills by source, most first: the battery, chains, and each card or family that killed.
std::vector<Killer> killers_in(const World& world, const Look& look);

} // namespace flakfall::app
