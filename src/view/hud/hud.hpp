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
    /// The rival replay's score at this point of the game.
    std::optional<std::int64_t> rival_score{};
    bool is_last_tick = false; ///< Shows the final score at once, as no tick follows to roll it up.
};

constexpr float hud_margin = 20;

/// The height of the HUD's bar, which holds all permanent readouts. Threats enter below the bar.
constexpr float top_bar_height = 46;

/// A small caption with a figure under it, in the top bar.
struct BarFigure {
    std::string caption; ///< Drawn in capitals.
    std::string figure;
    float x = 0; ///< The edge that `align` names.
    Align align = Align::left;
    Color color{};
    float room = 140; ///< The greatest width of the caption and of the figure.
};

void add_bar_figure(const DrawContext& context, TextMeasure& measure, const BarFigure& shown);

/// The y of a line of text in the top bar: above the boss health bars, if any are shown.
float bar_words_y(const World& world);

/// Draws the score to beat in the top left corner, for a display that has no top bar.
void draw_rival_beside_field(const DrawContext& context, TextMeasure& measure, std::int64_t rival,
                             std::int64_t own);

/// The top bar, with the score and the boss health bars.
class Hud {
public:
    /// Rolls the shown score toward `earned`. Call once a tick.
    void count_toward(std::int64_t earned);
    void draw(const DrawContext& context, TextMeasure& measure, const HudNotes& notes) const;

private:
    std::int64_t earned_ = 0;
    std::int64_t shown_score_ = 0; ///< Lags behind `earned_`.
};

} // namespace flakfall::view
