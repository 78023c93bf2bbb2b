#pragma once

#include "view/draw_context.hpp"
#include "view/siege/build_summary.hpp"
#include "view/siege/card_description.hpp"
#include "view/siege/offer_layout.hpp"

#include <memory>

namespace flakfall::view {

/// The state of the player's choice among the offers.
struct Picking {
    OfferItem lit{}; ///< The highlighted item.
    bool has_number_keys = true;
};

/// The choice between two waves: the next wave, the build, the cards on offer and the shop.
class OfferBoard {
public:
    void observe(const World& world, const text::Translator& say);

    void draw(const DrawContext& context, TextMeasure& measure, Picking picking) const;

private:
    void draw_button(const DrawContext& context, TextMeasure& measure, const OfferSpot& spot,
                     bool lit) const;
    void explain(const DrawContext& context, TextMeasure& measure, const OfferSpot& spot) const;

    std::vector<OfferSpot> spots_;
    std::vector<BuildItem> build_;
    std::vector<CardDescription> cards_;
    std::vector<CardDescription> wares_;
    std::shared_ptr<const Blueprints> made_for_;
};

} // namespace flakfall::view
