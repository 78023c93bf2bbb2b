#include "view/hud/hud.hpp"

#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/guard.hpp"
#include "sim/rules/rules.hpp"
#include "view/field/health_bar.hpp"
#include "view/lettering.hpp"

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
    const float y = context.is_cramped ? top_bar_height / 2 : 33;
    float left = overlay_middle - bosses_room / 2;
    context.world.entities.each_in_order<Boss, Health>(
        Without<Inert>{}, [&](Entity entity, const Boss& boss, const Health& health) {
            const Palette& colors = context.look.colors;
            const auto* guard = context.world.entities.try_get<Guard>(entity);
            const bool shielded =
                health.current <= health.floor ||
                (guard != nullptr && guard->raised && guard->image && guard->arc >= 360);
            const std::string title = context.is_cramped && bosses_alive(context.world) > 1
                                          ? ""
                                          : upper_case(context.say(boss.title));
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

std::string standing_against(std::int64_t rival, std::int64_t own, const text::Translator& say) {
    return own > rival   ? say("{points} ahead"_t, {{"points", own - rival}})
           : own < rival ? say("{points} behind"_t, {{"points", rival - own}})
                         : say("Even|neither ahead nor behind"_t);
}

} // namespace

void add_bar_figure(const DrawContext& context, TextMeasure& measure, const BarFigure& shown) {
    if (context.is_cramped) {
        context.list.add(Label{shown.figure,
                               {shown.x, top_bar_height / 2},
                               bar_figure_style,
                               shown.color,
                               shown.align});
        return;
    }
    context.list.add(fitted({upper_case(shown.caption),
                             {shown.x, 11},
                             bar_caption_style,
                             context.look.colors.muted,
                             shown.align},
                            shown.room, measure));
    context.list.add(
        fitted({shown.figure, {shown.x, 31}, bar_figure_style, shown.color, shown.align},
               shown.room, measure));
}

float bar_words_y(const World& world) {
    return bosses_alive(world) > 0 ? 13 : top_bar_height / 2;
}

void draw_rival_beside_field(const DrawContext& context, TextMeasure& measure, std::int64_t rival,
                             std::int64_t own) {
    const Palette& colors = context.look.colors;
    const BarFigure target{context.say("To beat|the rival's score"_t), context.say.number(rival),
                           hud_margin, Align::left, colors.text};
    add_bar_figure(context, measure, target);
    context.list.add(fitted({standing_against(rival, own, context.say),
                             {hud_margin, 56},
                             {15, true},
                             own >= rival ? colors.accent : colors.warning},
                            target.room, measure));
}

void Hud::count_toward(std::int64_t earned) {
    earned_ = earned;
    shown_score_ = std::min(shown_score_ + (earned - shown_score_) / 5 + 1, earned);
}

void Hud::draw(const DrawContext& context, TextMeasure& measure, const HudNotes& notes) const {
    const Palette& colors = context.look.colors;
    context.list.add(Panel{{{}, {overlay_size.x, top_bar_height}}, colors.panel.faded(0.88F)});
    context.list.add(Panel{{{0, top_bar_height}, {overlay_size.x, 1}}, colors.muted.faded(0.22F)});
    const text::Translator& say = context.say;
    add_bar_figure(context, measure,
                   {say(notes.scored ? "Score"_t : "Not scored"_t),
                    say.number(notes.is_last_tick ? context.world.score : shown_score_), hud_margin,
                    Align::left, colors.text});
    constexpr float second_column = 170;
    constexpr float second_room = overlay_middle - bosses_room / 2 - second_column - 8;
    if (const std::optional<std::int64_t> rival = notes.rival_score) {
        add_bar_figure(context, measure,
                       {say("To beat: {score}"_t, {{"score", *rival}}),
                        standing_against(*rival, earned_, say), second_column, Align::left,
                        earned_ >= *rival ? colors.accent : colors.warning, second_room});
    } else if (notes.scored && notes.best_score > 0 && !context.is_cramped) {
        const bool beaten = shown_score_ > notes.best_score;
        add_bar_figure(context, measure,
                       {say(beaten ? "New best"_t : "Best"_t),
                        say.number(std::max(notes.best_score, shown_score_)), second_column,
                        Align::left, beaten ? colors.reward : colors.muted, second_room});
    }
    draw_boss_bars(context, measure);
    if (notes.hurrying) {
        add_shadowed(context.list, colors,
                     fitted({upper_case(say("Nothing left to fire  ·  Fast forward"_t)),
                             {overlay_middle, 490},
                             {16, true, 0.12F},
                             colors.warning.faded(0.7F + 0.3F * context.pulse(0.5F)),
                             Align::centre},
                            overlay_size.x - 2 * hud_margin, measure));
    }
}

} // namespace flakfall::view
