#include "view/hud/chain_counter.hpp"

#include "core/utf8.hpp"
#include "view/hud/hud.hpp"
#include "view/lettering.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flakfall::view {
namespace {

constexpr int long_chain = 5;
constexpr float flight_seconds = 0.35F;
constexpr Vec2 resting_place{hud_margin, top_bar_height + 44};
constexpr Vec2 score_place{hud_margin, top_bar_height - 15};

/// How far a counter has grown, from 0 to 1, in steps: each size of letters takes memory.
float growth_of(int kills) {
    constexpr float steps = 5;
    return std::min(std::floor(std::sqrt(static_cast<float>(kills)) / 1.5F), steps) / steps;
}

Label points_label(const DrawContext& context, std::int64_t points, int kills) {
    const Palette& colors = context.look.colors;
    return {'+' + context.say.number(points),
            resting_place,
            {mix(22, 42, growth_of(kills)), true},
            mix(colors.reward, colors.warning, growth_of(kills))};
}

} // namespace

void ChainCounter::observe(const World& world, const Look& look, Popups& popups, Cues& cues) {
    const bool is_over = world.outcome != Outcome::playing || world.is_choosing();
    if (is_over || world.tick - cashed_.since > to_ticks(flight_seconds)) {
        cashed_ = {};
    }
    for (const Event& event : world.events) {
        if (event.kind != EventKind::scored) {
            continue;
        }
        open_.since = event.by.chain > 1 ? world.tick : open_.since;
        if (event.by.chain > 1 || open_.kills > 0) {
            open_.points += event.amount;
            open_.longest_chain = std::max(open_.longest_chain, event.by.chain);
            ++open_.kills;
        } else {
            popups.add(world, '+' + look.translator(world.rules->names).number(event.amount),
                       event.where - Vec2{0, 44}, look.colors.reward, 16);
        }
    }
    if (open_.kills > 0 && (is_over || world.tick - open_.since > to_ticks(look.feel.popup))) {
        if (open_.longest_chain >= long_chain) {
            cues.push_back({.sound = look.sounds.chain_ended, .priority = 4});
        }
        cashed_ = is_over ? Count{} : Count{open_.points, open_.kills, 0, world.tick};
        open_ = {};
    }
}

void ChainCounter::draw_cashing_out(const DrawContext& context) const {
    const Palette& colors = context.look.colors;
    if (cashed_.kills > 0) {
        const float flown = clamp01(context.seconds_since(cashed_.since) / flight_seconds);
        Label label = points_label(context, cashed_.points, cashed_.kills);
        label.position = mix(resting_place, score_place, flown * flown);
        label.color = mix(label.color, colors.text, flown).faded(4 * (1 - flown));
        add_shadowed(context.list, colors, std::move(label));
    }
}

void ChainCounter::draw(const DrawContext& context, TextMeasure& measure) const {
    const Palette& colors = context.look.colors;
    if (open_.kills == 0) {
        return;
    }
    Label points = points_label(context, open_.points, open_.kills);
    const Label caption{
        upper_case(
            context.say("Chain {length} · {count} kills"_t.or_one("Chain {length} · {count} kill"),
                        {{"length", open_.longest_chain}, {"count", open_.kills}})),
        {hud_margin, top_bar_height + 15},
        {14, true, 0.14F},
        colors.text};
    const float width = std::max(measure.width(points.text, points.style),
                                 measure.width(caption.text, caption.style));
    const float bottom = resting_place.y + points.style.size / 2 + 4;
    const float left = 1 - clamp01(context.seconds_since(open_.since) / context.look.feel.popup);
    const Rect ground{{0, top_bar_height}, {hud_margin + width, bottom + 8 - top_bar_height}};
    const Color dark = colors.panel.faded(0.7F);
    context.list.add(Panel{ground, dark});
    context.list.add(
        Panel{{{ground.right(), top_bar_height}, {40, ground.size.y}}, dark, dark.faded(0)});
    context.list.add(Panel{{{hud_margin, bottom}, {width * left, 3}}, points.color});
    add_shadowed(context.list, colors, caption);
    add_shadowed(context.list, colors, std::move(points));
}

} // namespace flakfall::view
