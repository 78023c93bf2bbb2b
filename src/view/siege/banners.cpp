#include "view/siege/banners.hpp"

#include "core/utf8.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/components/sprite.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/objective.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"
#include "view/siege/wave_words.hpp"

namespace flakfall::view {
namespace {

constexpr float wave_banner_seconds = 2.4F;

} // namespace

void Banners::observe(const World& world) {
    for (const Event& event : world.events) {
        if (event.kind == EventKind::wave_began) {
            wave_began_ = world.tick;
        } else if (event.kind == EventKind::introduced) {
            introduced_ = event.prefab;
            introduced_at_ = world.tick;
        }
    }
}

void Banners::draw(const DrawContext& context, TextMeasure& measure) const {
    if (mission_of(context.world) == nullptr) {
        draw_wave(context, measure);
    }
    draw_occasion(context, measure);
    draw_threat_hint(context, measure);
}

/// Draws a mission's title and objective, or the day's twists, as the game begins.
void Banners::draw_occasion(const DrawContext& context, TextMeasure& measure) const {
    const World& world = context.world;
    const Mission* mission = mission_of(world);
    const float opacity =
        presence(context.seconds_since(0),
                 mission != nullptr ? wave_banner_seconds : context.look.feel.hint);
    if (opacity <= 0) {
        return;
    }
    std::vector<std::string> lines;
    for (const Twist* twist : twists_of(*world.rules, world.setup.mode, world.setup.seed)) {
        lines.push_back(describe_twist(*twist, context.say));
    }
    if (mission != nullptr) {
        lines = {context.say(mission->title), describe_objective(*mission, context.say)};
    }
    if (lines.empty()) {
        return;
    }
    constexpr float line_height = 30;
    constexpr float width = 820;
    const float centre = mission != nullptr ? 250 : 410;
    const float height = line_height * static_cast<float>(lines.size());
    add_band(context.list, context.look.colors,
             Rect::around({overlay_middle, centre}, {width + 200, height + 20}),
             context.look.colors.reward, opacity);
    float y = centre - (height + line_height) / 2;
    for (const std::string& line : lines) {
        context.list.add(Label{line,
                               {overlay_middle, y += line_height},
                               fitted({20}, line, width, measure),
                               context.look.colors.text.faded(opacity),
                               Align::centre});
    }
}

void Banners::draw_wave(const DrawContext& context, TextMeasure& measure) const {
    const float age = wave_began_ ? context.seconds_since(*wave_began_) : wave_banner_seconds;
    const float opacity = presence(age, wave_banner_seconds);
    if (opacity <= 0) {
        return;
    }
    const Palette& colors = context.look.colors;
    constexpr float room = 680;
    const ModeRules* mode = mode_rules(context.world);
    const std::optional<WaveOutline> outline = outline_of(context.world, context.world.wave);
    const std::string title = outline ? title_of(context.world, *outline, context.say) : "";
    if (outline && outline->twist != nullptr) {
        add_band(context.list, colors, Rect::around({overlay_middle, 334}, {760, 36}),
                 colors.warning, opacity);
        context.list.add(fitted({twist_of(*outline, context.say),
                                 {overlay_middle, 334},
                                 body_style,
                                 colors.warning.faded(opacity),
                                 Align::centre},
                                room, measure));
    }
    add_band(context.list, colors,
             Rect::around({overlay_middle, 250}, {mix(400, 760, opacity), 116}), colors.accent,
             opacity);
    context.list.add(
        fitted({upper_case(context.say("Wave {wave}"_t, {{"wave", context.world.wave}})),
                {overlay_middle, title.empty() ? 250.0F : 234.0F},
                heading_style,
                colors.text.faded(opacity),
                Align::centre},
               room, measure));
    if (const Act* act = mode != nullptr ? mode->attack.act(context.world.wave) : nullptr;
        act != nullptr && act->from == context.world.wave) {
        add_shadowed(context.list, colors,
                     fitted({upper_case(context.say(act->title)),
                             {overlay_middle, 166},
                             {22, true, 0.24F},
                             colors.reward.faded(opacity),
                             Align::centre},
                            1100, measure));
    }
    context.list.add(fitted({title,
                             {overlay_middle, 280},
                             {20, false, 0.08F},
                             colors.accent.faded(opacity),
                             Align::centre},
                            room, measure));
}

void Banners::draw_threat_hint(const DrawContext& context, TextMeasure& measure) const {
    const auto* threat = context.world.prefab_part<Threat>(introduced_);
    const float opacity = presence(context.seconds_since(introduced_at_), context.look.feel.hint);
    if (threat == nullptr || !threat->hint || opacity <= 0) {
        return;
    }
    const Palette& colors = context.look.colors;
    const std::string hint = context.say(threat->hint);
    const TextStyle style = fitted(body_style, hint, 1100, measure);
    const float width = measure.width(hint, style);
    constexpr float y = 558; // Low on the screen, as threats come from above and from the sides.
    add_band(context.list, colors, Rect::around({overlay_middle, y}, {width + 260, 42}),
             colors.warning, opacity * 0.8F);
    context.list.add(
        Label{hint, {overlay_middle + 24, y}, style, colors.text.faded(opacity), Align::centre});
    if (const auto* sprite = context.world.prefab_part<Sprite>(introduced_)) {
        const float fit =
            std::min(44 / std::max(sprite->size.x, 1.0F), 34 / std::max(sprite->size.y, 1.0F));
        context.list.add(Picture{.image = sprite->image,
                                 .position = {overlay_middle - width / 2 - 8, y},
                                 .size = sprite->size * fit,
                                 .tint = sprite->tint.faded(opacity)});
    }
}

} // namespace flakfall::view
