#pragma once

#include "core/shapes.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <vector>

namespace flakfall::view {

/// Something that can be pointed at while cards are on offer.
struct OfferSpot {
    /// Picks from this value up to the shop's are items of the build, which can be read but not
    /// taken.
    static constexpr std::uint8_t first_of_build = 100;

    std::uint8_t pick = 0;
    Rect box{};

    static bool is_of_build(std::uint8_t pick) {
        return pick >= first_of_build && pick < PlayerInput::reroll;
    }
};

/// Lays out three rows, each left to right: the build, the cards and the shop.
std::vector<OfferSpot> offer_spots(const World& world);

/// The pick at a point of the overlay; 0 for none.
std::uint8_t pick_at(const World& world, Vec2 point);

/// The pick that an arrow key in direction `way` moves to from `pick`.
std::uint8_t pick_beside(const World& world, std::uint8_t pick, Vec2 way);

} // namespace flakfall::view
