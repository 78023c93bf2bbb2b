#pragma once

#include "view/hud.hpp"

namespace flakfall {

/// What the game tells the player in words: the wave, a new threat, and the controls.
class Banners {
public:
    void observe(const World& world);
    void draw(const DrawContext& context, TextMeasure& measure, const ControlsHint& controls) const;

private:
    void draw_wave(const DrawContext& context) const;
    void draw_threat_hint(const DrawContext& context, TextMeasure& measure) const;
    void draw_occasion(const DrawContext& context, TextMeasure& measure) const;
    void draw_controls(const DrawContext& context, TextMeasure& measure,
                       const ControlsHint& hint) const;

    std::optional<std::int64_t> wave_began_;
    Name introduced_;
    std::int64_t introduced_at_ = 0;
    std::optional<std::int64_t> controls_learnt_at_;
};

} // namespace flakfall
