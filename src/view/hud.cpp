#include "view/hud.hpp"

#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/guard.hpp"
#include "sim/rules/rules.hpp"
#include "view/health_bar.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

void draw_boss_bars(const DrawContext& context) {
    Vec2 centre{overlay_size.x / 2, 32};
    context.world.entities.each_in_order<Boss, Health>(
        Without<Inert>{}, [&](Entity entity, const Boss& boss, const Health& health) {
            const Palette& colors = context.look.colors;
            const auto* guard = context.world.entities.try_get<Guard>(entity);
            const std::string title = upper_case(context.world.rules->names.spell(boss.title));
            add_shadowed(context.list, colors,
                         {guard != nullptr && guard->raised && guard->image && guard->arc >= 360
                              ? title + "  ·  SHIELDED"
                              : title,
                          centre - Vec2{0, 17},
                          {14, true, 0.16F},
                          colors.text,
                          Align::centre});
            draw_bar(context.list, colors, Rect::around(centre, {460, 8}), health.share(),
                     std::min(health.max, 30));
            centre.y += 36;
        });
}

} // namespace

void draw_rival_score(DrawList& list, const Palette& colors, std::int64_t rival, std::int64_t own) {
    add_shadowed(list, colors, {"TO BEAT", {hud_margin, 108}, caption_style, colors.muted});
    add_shadowed(list, colors, {with_commas(rival), {hud_margin, 130}, {22, true}, colors.text});
    add_shadowed(list, colors,
                 {own > rival   ? fmt::format("{} ahead", with_commas(own - rival))
                  : own < rival ? fmt::format("{} behind", with_commas(rival - own))
                                : "Even",
                  {hud_margin, 153},
                  {15, true},
                  own >= rival ? colors.accent : colors.warning});
}

void Hud::count_toward(std::int64_t earned) {
    shown_score_ = std::min(shown_score_ + (earned - shown_score_) / 5 + 1, earned);
}

void Hud::draw(const DrawContext& context, const HudNotes& notes) const {
    const Palette& colors = context.look.colors;
    const auto add = [&](Label label) { add_shadowed(context.list, colors, std::move(label)); };
    add({"SCORE", {hud_margin, 26}, caption_style, colors.muted});
    add({with_commas(shown_score_), {hud_margin, 52}, figure_style, colors.text});
    if (!notes.scored) {
        add({"NOT SCORED", {hud_margin, 80}, caption_style, colors.warning});
    } else if (notes.best_score > 0) {
        const bool beaten = shown_score_ > notes.best_score;
        add({beaten ? "NEW BEST" : "BEST " + with_commas(notes.best_score),
             {hud_margin, 80},
             caption_style,
             beaten ? colors.reward : colors.muted});
    }

    draw_boss_bars(context);
    if (notes.hurrying) {
        add({"NOTHING LEFT TO FIRE  ·  FAST FORWARD",
             {overlay_size.x / 2, 110},
             {16, true, 0.12F},
             colors.warning.faded(0.7F + 0.3F * context.pulse(0.5F)),
             Align::centre});
    }
}

} // namespace flakfall
