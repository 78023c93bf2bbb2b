#pragma once

#include "career/standing.hpp"

namespace flakfall::app {

/// A way to play, and how far the player has got in it.
struct ModeCard {
    Name mode{}; ///< Empty on the missions' card.
    std::string title{};
    std::string description{};
    Name picture{};
    std::string progress{};
    bool has_been_played = false;
    std::vector<std::string> notes{}; ///< Extra lines on the progress, or on today's game.
};

/// The listed modes by rank, with the missions' card in second place.
std::vector<ModeCard> mode_cards(const career::Standing& standing);

} // namespace flakfall::app
