#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// The banners that announce a wave, a place, a new threat, a mission and the day's twists.
class Banners {
public:
    void observe(const World& world);
    void draw(const DrawContext& context, TextMeasure& measure) const;
    void draw_threat_hint(const DrawContext& context, TextMeasure& measure) const;
    /// In a game's first two waves, says on the field what the skyline is for.
    static void draw_skyline_hint(const DrawContext& context, TextMeasure& measure);

private:
    void draw_wave(const DrawContext& context, TextMeasure& measure) const;
    void draw_place(const DrawContext& context, TextMeasure& measure) const;
    void draw_occasion(const DrawContext& context, TextMeasure& measure) const;

    std::optional<std::int64_t> wave_began_;
    std::optional<Name> place_; ///< Where the last tick was played.
    std::int64_t arrived_at_ = 0;
    Name introduced_;
    std::int64_t introduced_at_ = 0;
};

} // namespace flakfall::view
