#pragma once

#include "view/draw_context.hpp"
#include "view/siege/build_summary.hpp"
#include "view/siege/offer_layout.hpp"
#include "view/siege/upgrade_cards.hpp"

#include <memory>

namespace flakfall {

/// The choice between two waves: the next wave, the build, the cards on offer and the shop.
class OfferBoard {
public:
    void observe(const World& world);

    /// `lit` is the pick that the player is about to make.
    void draw(const DrawContext& context, TextMeasure& measure, std::size_t lit) const;

private:
    void draw_button(const DrawContext& context, TextMeasure& measure, const OfferSpot& spot,
                     bool lit) const;
    void explain(const DrawContext& context, TextMeasure& measure, const OfferSpot& spot) const;

    std::vector<OfferSpot> spots_;
    std::vector<BuildItem> build_;
    std::vector<Card> cards_;
    std::vector<Card> wares_;
    std::shared_ptr<const Blueprints> made_for_;
};

} // namespace flakfall
