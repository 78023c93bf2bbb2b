#pragma once

#include "view/draw_context.hpp"

#include <optional>

namespace flakfall::view {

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
    std::optional<std::int64_t> rival_score{}; ///< At the same moment of the game to beat.
    bool is_last_tick = false; ///< No tick follows in which the shown score could catch up.
};

constexpr float hud_margin = 20;

/// All that is always shown lies in one bar, and threats enter below it.
constexpr float top_bar_height = 46;

/// A small caption with a figure under it, in the bar. `x` is the edge that `align` names.
void add_bar_figure(const DrawContext& context, std::string caption, std::string figure, float x,
                    Align align, Color color);

/// Where in the bar a line of words has room: above the bosses' health, if that is shown.
float bar_words_y(const World& world);

/// For a screen that has no bar.
void draw_rival_beside_field(const DrawContext& context, std::int64_t rival, std::int64_t own);

/// The bar, with the score and the bosses' health.
class Hud {
public:
    /// Call it once a tick.
    void count_toward(std::int64_t earned);
    void draw(const DrawContext& context, TextMeasure& measure, const HudNotes& notes) const;

private:
    std::int64_t earned_ = 0;
    std::int64_t shown_score_ = 0; ///< Rolls up to the real one.
};

} // namespace flakfall::view
