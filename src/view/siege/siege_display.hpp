#pragma once

#include "draw/cue.hpp"
#include "sim/siege/waves.hpp"
#include "view/siege/banners.hpp"
#include "view/siege/offer_board.hpp"

#include <cstdint>

namespace flakfall::view {

/// What is shown of waves, cards, power-ups and missions. It all goes on the overlay, and so
/// serves over any field.
class SiegeDisplay {
public:
    void observe(const World& world, const Look& look, Cues& cues);

    /// The wave's number, or the mission's clock and goals.
    static void draw_corner(const DrawContext& context, TextMeasure& measure);

    /// The banners, the tally and the cards on offer.
    void draw_boards(const DrawContext& context, TextMeasure& measure, Picking picking) const;

    /// The time that each has left, beside a crosshair.
    static void draw_power_ups(const DrawContext& context, Vec2 pointer);

private:
    Banners banners_;
    OfferBoard offers_;
};

inline bool has_waves(const World& world) {
    return world.mode_part<Waves>() != nullptr;
}

/// The score, less the part of the wave's bonus that the tally has yet to count out.
std::int64_t score_counted(const World& world);

} // namespace flakfall::view
