#pragma once

#include "core/color.hpp"
#include "sim/world.hpp"
#include "text/translator.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall::view {

/// A family or a card of the build, as the player reads it.
struct BuildItem {
    enum class Kind { family, slot, fused, keepsake };

    Name icon{};
    std::string title{};
    std::vector<std::string> paragraphs{};
    int count = 0;                ///< A card's level, or the number of cards held in a family.
    std::optional<Color> color{}; ///< Set only for a family.
    Kind kind = Kind::family;
    int levels = 0;
    std::string drawback{};
    std::string families{}; ///< A card's, side by side.
};

/// The player's build: each family with a card held, then the cards in the order taken.
std::vector<BuildItem> summarize_build(const World& world, const text::Translator& say);

} // namespace flakfall::view
