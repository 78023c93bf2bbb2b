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
#include "view/hud/text_band.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"
#include "view/siege/wave_words.hpp"

#include <utility>

namespace flakfall::view {
namespace {

constexpr float wave_banner_seconds = 2.4F;
constexpr float banner_room = 680;
constexpr float wide_room = 1000;
constexpr float place_banner_seconds = 4.5F;

constexpr std::size_t most_cards_named = 2;

bool is_bare(const Place& place) {
    return place.land.empty() && place.props.empty() && place.wind.speed == 0 && !place.is_dark &&
           !place.entries.is_given();
}

/// The place that this wave is the first in. Null too where a game opens on open ground, which
/// needs no explaining.
const Place* new_place_of(const World& world) {
    const Place* place = current_place(world);
    if (place == nullptr || world.mode_part<Terrain>()->since_wave != world.wave) {
        return nullptr;
    }
    return world.wave <= world.setup.wave && is_bare(*place) ? nullptr : place;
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

/// Draws the wave's twist, if it has one, from the height `top` down.
void draw_wave_twist(const DrawContext& context, TextMeasure& measure,
                     const std::optional<WaveOutline>& outline, float top, float opacity) {
    const Palette& colors = context.look.colors;
    if (outline && outline->twist != nullptr) {
        const TextBand band{{{twist_of(*outline, context.say), {}, body_style, colors.warning}},
                            wide_room,
                            measure};
        band.draw(context.list, colors, top + band.at(0).size.y / 2, colors.warning, opacity);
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
    if (context.is_cramped || world.wave > 2 || world.mode().skyline <= 0 || world.ceases_fire() ||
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
        for (const Weight& held : mission->cards) {
            if (const Card* card = find_named(world.rules->cards, held.name);
                card != nullptr && mission->cards.size() <= most_cards_named) {
                lines.push_back(
                    text::side_by_side({context.say(card->title), context.say(card->text)}));
            }
        }
    }
    if (lines.empty()) {
        return;
    }
    std::vector<Label> labels;
    for (const std::string& line : lines) {
        labels.push_back({line, {}, {20}, context.look.colors.text});
    }
    const TextBand band{labels, wide_room, measure};
    band.draw(context.list, context.look.colors,
              mission != nullptr ? 250 : 370 + band.at(0).size.y / 2, context.look.colors.reward,
              opacity);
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
    draw_wave_twist(context, measure, outline, 316, opacity);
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
    const std::optional<WaveOutline> outline =
        has_waves ? outline_of(world, world.wave) : std::nullopt;
    const std::string wave =
        has_waves ? text::side_by_side({context.say("Wave {wave}"_t, {{"wave", world.wave}}),
                                        outline ? title_of(world, *outline, context.say) : ""})
                  : "";
    const TextBand band{{{upper_case(wave), {}, {17, true, 0.14F}, colors.accent},
                         {upper_case(context.say(place.title)), {}, heading_style, colors.text},
                         {context.say(place.text), {}, {19}, colors.text}},
                        wide_room,
                        measure};
    const Rect area = band.at(236);
    band.draw(context.list, colors, area.centre().y, colors.accent, opacity);
    if (has_waves) {
        draw_wave_twist(context, measure, outline, area.bottom() + 8, opacity);
        draw_act_title(context, measure, area.corner.y - 26, opacity);
    }
}

void Banners::draw_threat_hint(const DrawContext& context, TextMeasure& measure) const {
    const auto* threat = context.world.prefab_part<Threat>(introduced_);
    const float opacity = presence(context.seconds_since(introduced_at_), context.look.feel.hint);
    if (threat == nullptr || !threat->hint || opacity <= 0) {
        return;
    }
    const Palette& colors = context.look.colors;
    const TextBand band{{{context.say(threat->hint), {}, body_style, colors.text}}, 1100, measure};
    // Low on the screen, as threats come from above and from the sides.
    const float y = clear_height_for(context.world, band.at(580 - band.at(0).size.y / 2));
    band.draw(context.list, colors, y, colors.warning, opacity, 0.8F);
    if (const auto* sprite = context.world.prefab_part<Sprite>(introduced_)) {
        const float fit =
            std::min(44 / std::max(sprite->size.x, 1.0F), 34 / std::max(sprite->size.y, 1.0F));
        context.list.add(Picture{.image = sprite->image,
                                 .position = {overlay_middle - band.text_width() / 2 - 32, y},
                                 .size = sprite->size * fit,
                                 .tint = sprite->tint.faded(opacity)});
    }
}

} // namespace flakfall::view
