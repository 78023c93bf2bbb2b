#include "view/siege/banners.hpp"

#include "core/utf8.hpp"
#include "sim/actions/places.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/site.hpp"
#include "sim/components/sprite.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/objective.hpp"
#include "view/hud/band_room.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"
#include "view/siege/wave_words.hpp"

#include <utility>

namespace flakfall::view {
namespace {

constexpr float wave_banner_seconds = 2.4F;
constexpr float banner_room = 680;
constexpr float place_banner_seconds = 4.5F;

bool is_open_ground(const Place& place) {
    return place.land.empty() && place.props.empty() && place.turrets.empty() &&
           place.cities.empty() && place.wind.speed == 0 && !place.is_dark &&
           !place.entries.is_given();
}

/// The place that this wave is the first in. Null too where a game opens on open ground, which
/// needs no explaining.
const Place* new_place_of(const World& world) {
    const Place* place = current_place(world);
    if (place == nullptr || world.mode_part<Terrain>()->since_wave != world.wave) {
        return nullptr;
    }
    return world.wave <= world.setup.wave && is_open_ground(*place) ? nullptr : place;
}

/// Draws the title of the act that begins with this wave, if one does, at the height `y`.
void draw_act_title(const DrawContext& context, TextMeasure& measure, float y, float opacity) {
    const Palette& colors = context.look.colors;
    const ModeRules* mode = mode_rules(context.world);
    if (const Act* act = mode != nullptr ? mode->attack.act(context.world.wave) : nullptr;
        act != nullptr && act->from == context.world.wave) {
        add_shadowed(context.list, colors,
                     fitted({upper_case(context.say(act->title)),
                             {overlay_middle, y},
                             {22, true, 0.24F},
                             colors.reward.faded(opacity),
                             Align::centre},
                            1100, measure));
    }
}

void draw_wave_twist(const DrawContext& context, TextMeasure& measure,
                     const std::optional<WaveOutline>& outline, float opacity) {
    const Palette& colors = context.look.colors;
    if (outline && outline->twist != nullptr) {
        add_band(context.list, colors, Rect::around({overlay_middle, 334}, {760, 36}),
                 colors.warning, opacity);
        context.list.add(fitted({twist_of(*outline, context.say),
                                 {overlay_middle, 334},
                                 body_style,
                                 colors.warning.faded(opacity),
                                 Align::centre},
                                banner_room, measure));
    }
}

} // namespace

void Banners::observe(const World& world) {
    const Name place = world.mode().place;
    if (std::exchange(place_, place).value_or(place) != place) {
        arrived_at_ = world.tick;
    }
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
    if (mission_of(context.world) == nullptr && new_place_of(context.world) != nullptr) {
        draw_place(context, measure);
    } else if (mission_of(context.world) == nullptr) {
        draw_wave(context, measure);
    }
    draw_occasion(context, measure);
}

void Banners::draw_skyline_hint(const DrawContext& context, TextMeasure& measure) {
    const World& world = context.world;
    const auto* reactions = world.mode_part<Reactions>();
    if (world.wave > 2 || world.mode().skyline <= 0 || world.ceases_fire() ||
        reactions == nullptr || std::ranges::none_of(reactions->entries, [](const Reaction& one) {
            return one.sky == Sky::low && one.scrap > 0;
        })) {
        return;
    }
    const float y = world.mode().skyline - 16;
    add_shadowed(context.list, context.look.colors,
                 fitted({context.say("Close calls, below this skyline, earn scrap and charge"_t),
                         {16, y},
                         {15},
                         context.look.colors.reward.faded(0.85F)},
                        390, measure));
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
        if (const Place* place = new_place_of(world); place != nullptr && place->text) {
            lines.push_back(context.say(place->text));
        }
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
    const std::optional<WaveOutline> outline = outline_of(context.world, context.world.wave);
    const std::string title = outline ? title_of(context.world, *outline, context.say) : "";
    draw_wave_twist(context, measure, outline, opacity);
    add_band(context.list, colors,
             Rect::around({overlay_middle, 250}, {mix(400, 760, opacity), 116}), colors.accent,
             opacity);
    context.list.add(
        fitted({upper_case(context.say("Wave {wave}"_t, {{"wave", context.world.wave}})),
                {overlay_middle, title.empty() ? 250.0F : 234.0F},
                heading_style,
                colors.text.faded(opacity),
                Align::centre},
               banner_room, measure));
    draw_act_title(context, measure, 166, opacity);
    context.list.add(fitted({title,
                             {overlay_middle, 280},
                             {20, false, 0.08F},
                             colors.accent.faded(opacity),
                             Align::centre},
                            banner_room, measure));
}

/// Draws the place's title and rule, in place of the banner of the first wave there.
void Banners::draw_place(const DrawContext& context, TextMeasure& measure) const {
    const World& world = context.world;
    const bool has_waves = world.play_state().counts_waves;
    const std::optional<std::int64_t> began = has_waves ? wave_began_ : arrived_at_;
    const float opacity = began ? presence(context.seconds_since(*began), place_banner_seconds) : 0;
    if (opacity <= 0) {
        return;
    }
    const Place& place = *current_place(world);
    const Palette& colors = context.look.colors;
    const auto add_line = [&](std::string text, float y, TextStyle style, Color color) {
        context.list.add(fitted(
            {std::move(text), {overlay_middle, y}, style, color.faded(opacity), Align::centre}, 860,
            measure));
    };
    const float height = has_waves ? 144 : 116;
    add_band(context.list, colors,
             Rect::around({overlay_middle, 308 - height / 2}, {mix(600, 1080, opacity), height}),
             colors.accent, opacity);
    add_line(upper_case(context.say(place.title)), 234, heading_style, colors.text);
    add_line(context.say(place.text), 282, {19}, colors.text);
    if (has_waves) {
        const std::optional<WaveOutline> outline = outline_of(world, world.wave);
        add_line(
            upper_case(text::side_by_side({context.say("Wave {wave}"_t, {{"wave", world.wave}}),
                                           outline ? title_of(world, *outline, context.say) : ""})),
            188, {17, true, 0.14F}, colors.accent);
        draw_wave_twist(context, measure, outline, opacity);
        draw_act_title(context, measure, 138, opacity);
    }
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
    const Vec2 size{width + 260, 42};
    // Low on the screen, as threats come from above and from the sides.
    const float y = clear_height_for(context.world, Rect::around({overlay_middle, 558}, size));
    add_band(context.list, colors, Rect::around({overlay_middle, y}, size), colors.warning,
             opacity * 0.8F);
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
