#include "view/hud/hud.hpp"

#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/guard.hpp"
#include "sim/rules/rules.hpp"
#include "view/field/health_bar.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::view {

namespace {

constexpr TextStyle bar_caption_style{11, false, 0.16F};
constexpr TextStyle bar_figure_style{22, true};
constexpr float bosses_room = 600;

int bosses_alive(const World& world) {
    return world.entities.count<Boss>(Without<Inert>{});
}

/// Draws the bosses' health bars side by side, each with its name to the left.
void draw_boss_bars(const DrawContext& context, TextMeasure& measure) {
    const float room = bosses_room / static_cast<float>(std::max(bosses_alive(context.world), 1));
    const float y = 33;
    float left = overlay_middle - bosses_room / 2;
    context.world.entities.each_in_order<Boss, Health>(
        Without<Inert>{}, [&](Entity entity, const Boss& boss, const Health& health) {
            const Palette& colors = context.look.colors;
            const auto* guard = context.world.entities.try_get<Guard>(entity);
            const bool shielded =
                guard != nullptr && guard->raised && guard->image && guard->arc >= 360;
            const std::string title = upper_case(context.world.rules->names.spell(boss.title));
            const TextStyle style = fitted({13, true, 0.14F}, title, room * 0.4F, measure);
            const float named = measure.width(title, style) + 12;
            const Rect bar{{left + named, y - 4}, {std::max(room - named - 14, 1.0F), 8}};
            context.list.add(Label{title, {left, y}, style, colors.text});
            if (shielded) {
                context.list.add(Panel{bar.grown(3), colors.accent});
            }
            draw_bar(context.list, colors, bar, health.share(), std::min(health.max, 20));
            left += room;
        });
}

std::string standing_against(std::int64_t rival, std::int64_t own) {
    return own > rival   ? fmt::format("{} ahead", with_commas(own - rival))
           : own < rival ? fmt::format("{} behind", with_commas(rival - own))
                         : "Even";
}

} // namespace

void add_bar_figure(const DrawContext& context, std::string caption, std::string figure, float x,
                    Align align, Color color) {
    context.list.add(
        Label{std::move(caption), {x, 11}, bar_caption_style, context.look.colors.muted, align});
    context.list.add(Label{std::move(figure), {x, 31}, bar_figure_style, color, align});
}

float bar_words_y(const World& world) {
    return bosses_alive(world) > 0 ? 13 : top_bar_height / 2;
}

void draw_rival_beside_field(const DrawContext& context, std::int64_t rival, std::int64_t own) {
    const Palette& colors = context.look.colors;
    add_bar_figure(context, "TO BEAT", with_commas(rival), hud_margin, Align::left, colors.text);
    context.list.add(Label{standing_against(rival, own),
                           {hud_margin, 56},
                           {15, true},
                           own >= rival ? colors.accent : colors.warning});
}

void Hud::count_toward(std::int64_t earned) {
    earned_ = earned;
    shown_score_ = std::min(shown_score_ + (earned - shown_score_) / 5 + 1, earned);
}

void Hud::draw(const DrawContext& context, TextMeasure& measure, const HudNotes& notes) const {
    const Palette& colors = context.look.colors;
    context.list.add(Panel{{{}, {overlay_size.x, top_bar_height}}, colors.panel.faded(0.88F)});
    context.list.add(Panel{{{0, top_bar_height}, {overlay_size.x, 1}}, colors.muted.faded(0.22F)});
    add_bar_figure(context, notes.scored ? "SCORE" : "NOT SCORED",
                   with_commas(notes.is_last_tick ? context.world.score : shown_score_), hud_margin,
                   Align::left, colors.text);
    constexpr float second_column = 170;
    if (const std::optional<std::int64_t> rival = notes.rival_score) {
        add_bar_figure(context, fmt::format("TO BEAT: {}", with_commas(*rival)),
                       standing_against(*rival, earned_), second_column, Align::left,
                       earned_ >= *rival ? colors.accent : colors.warning);
    } else if (notes.scored && notes.best_score > 0) {
        const bool beaten = shown_score_ > notes.best_score;
        add_bar_figure(context, beaten ? "NEW BEST" : "BEST",
                       with_commas(std::max(notes.best_score, shown_score_)), second_column,
                       Align::left, beaten ? colors.reward : colors.muted);
    }
    draw_boss_bars(context, measure);
    if (notes.hurrying) {
        add_shadowed(context.list, colors,
                     {"NOTHING LEFT TO FIRE  ·  FAST FORWARD",
                      {overlay_middle, 490},
                      {16, true, 0.12F},
                      colors.warning.faded(0.7F + 0.3F * context.pulse(0.5F)),
                      Align::centre});
    }
}

} // namespace flakfall::view
