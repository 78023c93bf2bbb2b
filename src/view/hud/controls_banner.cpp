#include "view/hud/controls_banner.hpp"

#include "sim/components/threat.hpp"
#include "view/hud/band_room.hpp"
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
    constexpr float widest = 1100;
    const TextStyle first_style = fitted({20, true}, hint.first, widest, measure);
    const TextStyle second_style = fitted({16}, hint.second, widest, measure);
    const float width =
        std::max(measure.width(hint.first, first_style), measure.width(hint.second, second_style));
    const float left = overlay_middle - width / 2 + (hint.by_mouse ? 22 : 0);
    const Vec2 size{width + 320, 70};
    const float y = clear_height_for(context.world, Rect::around({overlay_middle, 500}, size));
    add_band(context.list, colors, Rect::around({overlay_middle, y}, size), colors.accent,
             opacity * 0.7F);
    if (hint.by_mouse) {
        context.list.add(Picture{.image = context.look.images.mouse,
                                 .position = {left - 32, y},
                                 .size = {28, 40},
                                 .tint = colors.text.faded(opacity)});
    }
    context.list.add(Label{hint.first, {left, y - 12}, first_style, colors.text.faded(opacity)});
    context.list.add(Label{hint.second,
                           {left, y + 14},
                           second_style,
                           mix(colors.text, colors.muted, 0.5F).faded(opacity)});
}

} // namespace flakfall::view
