#pragma once

#include "sim/siege/family.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"
#include "text/translator.hpp"

namespace flakfall::view {

/// What taking a card would change, in words and figures.
struct CardDescription {
    struct Line {
        std::string label;
        std::string before; ///< Empty if there is no earlier value.
        std::string after;
        bool is_cost = false;
        /// Such as "+12%", in place of figures whose unit would mean nothing to a player.
        std::string change{};
    };

    /// An evolution or a family bonus that the card leads to.
    struct Prospect {
        Name icon;
        std::string text;
        bool is_reached = false; ///< Whether taking this card completes the prospect.
    };

    /// A family that the card is in.
    struct Kin {
        std::string title;
        Name icon;
        Color color;
    };

    std::string title{};
    std::string text{};
    Name icon{};
    int level = 0; ///< The card's level once taken.
    int levels = 0;
    bool mends = false;
    std::vector<Line> lines{};
    Rarity rarity = Rarity::common;
    std::vector<Kin> families{};
    bool evolution = false;
    std::vector<Prospect> prospects{};
    std::string drawback{};
    Name fire{}; ///< The card's own fire, or else its first family's.
};

/// An evolution of `card`, and what that still needs once `card` is at `level`.
CardDescription::Prospect describe_evolution(const World& world, const Card& card, int level,
                                             const Card& evolution, const text::Translator& say);

/// A city's job, and what its next level would change.
CardDescription describe_improvement(const World& world, const CityJob& job,
                                     const text::Translator& say);

/// Describes a card. The figures come from taking it in a copy of the world, so they are exact.
CardDescription describe_card(const World& world, const Card& card, const text::Translator& say);

} // namespace flakfall::view
