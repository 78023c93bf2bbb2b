#pragma once

#include "draw/cue.hpp"
#include "sim/siege/waves.hpp"
#include "view/effects/build_fires.hpp"
#include "view/siege/banners.hpp"
#include "view/siege/city_news.hpp"

#include <cstdint>
#include <memory>

namespace flakfall::view {

/// Siege's display of waves, power-ups and missions. Everything is drawn on the overlay, so
/// it works over any field.
class SiegeDisplay {
public:
    void observe(const World& world, const Look& look, Cues& cues);

    /// Draws the wave's number and the scrap, or the mission's clock and medal targets.
    static void draw_corner(const DrawContext& context, TextMeasure& measure);

    /// Says how to meet a new threat. Draw it under the threats, so that it dims none.
    void draw_hint(const DrawContext& context, TextMeasure& measure) const {
        banners_.draw_threat_hint(context, measure);
    }

    const BuildFires& fires() const { return fires_; }

    /// The banners and the tally.
    void draw_boards(const DrawContext& context, TextMeasure& measure) const;

    /// Draws a countdown ring for each active power-up, beside the crosshair at `pointer`.
    static void draw_power_ups(const DrawContext& context, Vec2 pointer);

private:
    Banners banners_;
    CityNews city_news_;
    BuildFires fires_;
    std::shared_ptr<const Blueprints> fires_made_for_;
};

inline bool has_waves(const World& world) {
    return world.mode_part<Waves>() != nullptr;
}

BuildFires fires_of_build(const World& world);

/// The places that the player will choose between after this wave.
std::vector<Name> places_on_offer(const World& world);

/// The score, less the part of the wave's bonus that the tally has yet to count out.
std::int64_t score_counted(const World& world);

} // namespace flakfall::view
