#pragma once

#include "career/standing.hpp"

namespace flakfall::app {

/// A way to play, and how far the player has got in it.
struct ModeCard {
    Name mode{}; ///< None for the missions.
    std::string title{};
    std::string description{};
    Name picture{};
    std::string progress{};
    bool has_been_played = false;
    std::vector<std::string> notes{}; ///< More on the progress, or on today's game.
};

/// The listed modes by rank, with the missions after the first.
std::vector<ModeCard> mode_cards(const career::Standing& standing);

/// From its poster, or else its name in words.
std::string title_of_mode(const Rules& rules, std::string_view name);

} // namespace flakfall::app
