#pragma once

#include "core/shapes.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <vector>

namespace flakfall::view {

/// Something that can be pointed at while cards are on offer.
struct OfferSpot {
    /// From here up to the shop's picks, a spot is an item of the build, which is only read.
    static constexpr std::uint8_t first_of_build = 100;

    std::uint8_t pick = 0;
    Rect box{};

    static bool is_of_build(std::uint8_t pick) {
        return pick >= first_of_build && pick < PlayerInput::reroll;
    }
};

/// Three rows, each from the left: the build, the cards and the shop.
std::vector<OfferSpot> offer_spots(const World& world);

/// The pick at a point of the overlay; 0 for none.
std::uint8_t pick_at(const World& world, Vec2 point);

/// Where an arrow key leads from a pick.
std::uint8_t pick_beside(const World& world, std::uint8_t pick, Vec2 way);

} // namespace flakfall::view
