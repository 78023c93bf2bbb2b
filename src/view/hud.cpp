#include "view/hud.hpp"

#include "view/lettering.hpp"
#include "view/tally_board.hpp"

namespace flakfall {
namespace {

constexpr float margin = 28;

} // namespace

void Hud::observe(const World& world) {
    std::int64_t earned = world.score;
    if (const std::optional<Tally> tally = counted_so_far(world)) {
        earned -= world.rule<Tally>()->bonus() - tally->bonus();
    }
    shown_score_ = std::min(shown_score_ + (earned - shown_score_) / 5 + 1, earned);
}

void Hud::draw(const Stage& stage, const HudNotes& notes) const {
    const Palette& colors = stage.look.colors;
    const auto add = [&](Label label) { add_shadowed(stage.list, colors, std::move(label)); };
    add({"SCORE", {margin, 26}, caption_style, colors.muted});
    add({with_commas(shown_score_), {margin, 52}, figure_style, colors.text});
    if (!notes.scored) {
        add({"NOT SCORED", {margin, 80}, caption_style, colors.warning});
    } else if (notes.best_score > 0) {
        const bool beaten = shown_score_ > notes.best_score;
        add({beaten ? "NEW BEST" : "BEST " + with_commas(notes.best_score),
             {margin, 80},
             caption_style,
             beaten ? colors.reward : colors.muted});
    }
    const float right = overlay_size.x - margin;
    if (stage.world.wave > 0) {
        add({"WAVE", {right, 26}, caption_style, colors.muted, Align::right});
        add({std::to_string(stage.world.wave),
             {right, 52},
             figure_style,
             colors.text,
             Align::right});
    }
    if (notes.hurrying) {
        add({"NOTHING LEFT TO FIRE  ·  FAST FORWARD",
             {overlay_size.x / 2, 110},
             {16, true, 0.12F},
             colors.warning.faded(0.7F + 0.3F * stage.pulse(0.5F)),
             Align::centre});
    }
}

} // namespace flakfall
