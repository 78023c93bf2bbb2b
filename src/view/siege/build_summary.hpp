#pragma once

#include "core/color.hpp"
#include "sim/world.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall::view {

/// A family or a card of the build, as the player reads it.
struct BuildItem {
    Name icon{};
    std::string title{};
    std::vector<std::string> paragraphs{};
    int count = 0;                ///< A card's level, or how many of a family are held.
    std::optional<Color> color{}; ///< A family's.
};

/// The families of which a card is held, and then the cards in the order taken.
std::vector<BuildItem> summarize_build(const World& world);

} // namespace flakfall::view
