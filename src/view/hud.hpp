#pragma once

#include "view/draw_context.hpp"

namespace flakfall {

/// How to play, in the words of the player's own controls. Empty for no hint.
struct ControlsHint {
    std::string first{};
    std::string second{};
    bool by_mouse = false;
};

/// What the HUD shows that the world does not know.
struct HudNotes {
    std::int64_t best_score = 0;
    bool scored = true;
    bool hurrying = false;
    ControlsHint controls{};
};

/// The score and the wave, in the top corners.
class Hud {
public:
    void observe(const World& world);
    void draw(const DrawContext& context, const HudNotes& notes) const;

private:
    std::int64_t shown_score_ = 0; ///< Rolls up to the real one.
};

} // namespace flakfall
