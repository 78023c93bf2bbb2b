#pragma once

#include "view/draw_context.hpp"
#include "view/siege/upgrade_cards.hpp"

namespace flakfall {

/// The cards of the upgrades on offer.
class OfferBoard {
public:
    void observe(const World& world);

    /// `lit` is the pick that the player is about to make.
    void draw(const DrawContext& context, TextMeasure& measure, std::size_t lit) const;

private:
    std::vector<Card> cards_;
    std::shared_ptr<const Blueprints> made_for_;
};

/// The pick that a click at a point of the overlay makes; 0 for none.
std::uint8_t pick_at(Vec2 point, std::size_t offers);

} // namespace flakfall
