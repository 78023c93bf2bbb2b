#include "view/hud/controls_banner.hpp"

#include "sim/components/threat.hpp"
#include "view/hud/band_room.hpp"
#include "view/hud/text_band.hpp"
#include "view/lettering.hpp"

#include <algorithm>

namespace flakfall::view {

void ControlsBanner::observe(const World& world) {
    constexpr int kills_that_show_skill = 2;
    const bool cleared =
        std::ranges::count(world.events, EventKind::wave_cleared, &Event::kind) > 0;
    const bool learning =
        world.play_state().counts_waves
            ? world.wave == 1 && !cleared && world.statistics.kills < kills_that_show_skill
            : world.statistics.kills == 0 && world.entities.count<Threat>() == 0;
    if (!learning && !learnt_at_) {
        learnt_at_ = world.tick;
    }
}

void ControlsBanner::draw(const DrawContext& context, TextMeasure& measure,
                          const ControlsHint& hint) const {
    const float opacity = learnt_at_ ? clamp01(1 - context.seconds_since(*learnt_at_)) : 1;
    if (opacity <= 0 || hint.first.empty()) {
        return;
    }
    const Palette& colors = context.look.colors;
    const TextBand band{{{hint.first, {}, {20, true}, colors.text},
                         {hint.second, {}, {16}, mix(colors.text, colors.muted, 0.5F)}},
                        1100,
                        measure};
    const float y = clear_height_for(context.world, band.at(500));
    band.draw(context.list, colors, y, colors.accent, opacity, 0.7F);
    if (hint.by_mouse) {
        context.list.add(Picture{.image = context.look.images.mouse,
                                 .position = {overlay_middle - band.text_width() / 2 - 32, y},
                                 .size = {28, 40},
                                 .tint = colors.text.faded(opacity)});
    }
}

} // namespace flakfall::view
