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

constexpr float hud_margin = 28;

/// Under the score, on any screen: a rival's at the same moment, and by how much it is behind.
void draw_rival_score(DrawList& list, const Palette& colors, std::int64_t rival, std::int64_t own);

/// The score in the top left corner, and the bosses' health beside it.
class Hud {
public:
    /// Call it once a tick.
    void count_toward(std::int64_t earned);
    void draw(const DrawContext& context, const HudNotes& notes) const;

private:
    std::int64_t shown_score_ = 0; ///< Rolls up to the real one.
};

} // namespace flakfall
