#include "view/siege/moment.hpp"

#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/siege/build.hpp"
#include "view/effects/fire_bodies.hpp"
#include "view/effects/salute.hpp"
#include "view/lettering.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::view {
namespace {

constexpr Vec2 stage{overlay_middle, 270};
constexpr Vec2 card_size{150, 190};
constexpr float line_room = 1100;

/// Rises from 0 to 1 between two ages, fast at first.
float eased(float age, float from, float to) {
    return eased_out((age - from) / (to - from));
}

void add_line(const DrawContext& overlay, TextMeasure& measure, const std::string& words, float y,
              TextStyle style, Color color) {
    style.size =
        std::max(fitted(style, words, line_room, measure).size, std::floor(style.size * 0.6F));
    for (std::string& line : wrap(words, style, line_room, measure)) {
        add_shadowed(overlay.list, overlay.look.colors,
                     {std::move(line), {overlay_middle, y}, style, color, Align::centre});
        y += 1.25F * measure.height(style);
    }
}

void add_fire(const DrawContext& context, Name name, Vec2 centre, float radius, float age) {
    if (const FireLook* fire = find_named(context.look.fires, name)) {
        draw_fire_bodies(context.list, {{.look = fire,
                                         .centre = centre,
                                         .radius = radius / fire->shape.reach(),
                                         .rotation = fire->spin * age / 2,
                                         .core = 0.3F}});
    }
}

/// An icon on a dark disc.
void add_medallion(const DrawContext& context, Name icon, Vec2 centre, float size, Color rim) {
    constexpr Vec2 detail{128, 128};
    context.list.add(Blob{centre, size * 0.72F, rim});
    context.list.add(Blob{centre, size * 0.72F - 3, context.look.colors.panel});
    context.list.add(
        Picture{.image = icon, .position = centre, .size = {size, size}, .detail = detail});
}

void add_part(const DrawContext& overlay, TextMeasure& measure, const Card& part, Vec2 centre) {
    const Palette& colors = overlay.look.colors;
    const Rect box = Rect::around(centre, card_size);
    overlay.list.add(Panel{box.grown(2), colors.accent});
    overlay.list.add(Panel{box, mix(colors.panel, colors.accent, 0.1F)});
    overlay.list.add(Picture{part.icon, centre - Vec2{0, 20}, {96, 96}});
    overlay.list.add(fitted({upper_case(overlay.say(part.title)),
                             centre + Vec2{0, 62},
                             {16, true},
                             colors.text,
                             Align::centre},
                            card_size.x - 12, measure));
}

/// The cards fly together and become one. That gives way to the field, where the turrets fire.
void draw_evolution(const DrawContext& field, const DrawContext& overlay, TextMeasure& measure,
                    const Card& card, float age) {
    const Palette& colors = overlay.look.colors;
    const float away = eased(age, volley_at - 0.4F, volley_at);
    const float shown = presence(age, timing_of(Moment::Kind::evolution).seconds);
    overlay.list.add(Veil{colors.panel.faded(0.7F * shown * (1 - away))});
    draw_salute(field, {&card.fire, 1}, 1, age - volley_at);
    if (age < fusion_at) {
        const float nearness = age / fusion_at;
        const float step = 420 * (1 - nearness * nearness * nearness);
        float x = stage.x - step * static_cast<float>(card.needs.size() - 1) / 2;
        for (const Name name : card.needs) {
            if (const Card* part = find_named(overlay.world.rules->cards, name)) {
                add_part(overlay, measure, *part, {x, stage.y});
            }
            x += step;
        }
        return;
    }
    const float size = mix(0.6F, 1, eased(age, fusion_at, fusion_at + 0.35F)) * (1 - away);
    const float run = eased(age, fusion_at, fusion_at + 1);
    overlay.list.add(Ring{stage, 760 * run, 14 * (1 - run), colors.warning.faded(1 - run)});
    add_fire(overlay, card.fire, stage, 185 * size, age);
    add_medallion(overlay, card.icon, stage, 116 * size, colors.warning);
    const float y = mix(510, 110, away);
    add_line(overlay, measure, upper_case(overlay.say("Evolution"_t)), y - 42, {16, true, 0.3F},
             colors.warning.faded(shown));
    add_line(overlay, measure, upper_case(overlay.say(card.title)), y, heading_style,
             colors.text.faded(shown));
    add_line(overlay, measure, overlay.say(card.text), y + 46, {20}, colors.text.faded(shown));
}

/// The family's cards close in around its sign.
void draw_family_bonus(const DrawContext& overlay, TextMeasure& measure, const Family& family,
                       float age) {
    const Palette& colors = overlay.look.colors;
    const int level = bonus_level(overlay.world, family);
    const float seconds = timing_of(Moment::Kind::family_bonus).seconds;
    const float shown = presence(age, seconds);
    const float size = eased(age, 0, 0.4F) * (1 - eased(age, seconds - 0.3F, seconds));
    overlay.list.add(Veil{colors.panel.faded(0.7F * shown)});
    add_fire(overlay, family.fire, stage, 140 * size, age);
    add_medallion(overlay, family.icon, stage, 76 * size, family.color);
    std::vector<const Card*> cards = cards_held(overlay.world);
    std::erase_if(cards, [&](const Card* card) {
        return std::ranges::count(card->families, family.name) == 0;
    });
    float turn = 20 * age;
    for (const Card* card : cards) {
        add_medallion(overlay, card->icon,
                      stage + direction_of(turn) * mix(420, 165, eased(age, 0, 0.7F)), 44 * size,
                      family.color);
        turn += 360 / static_cast<float>(cards.size());
    }
    add_line(overlay, measure,
             upper_case(overlay.say("{family} bonus"_t, {{"family", overlay.say(family.title)}})),
             510, heading_style, family.color.faded(shown));
    if (level > 0) {
        add_line(overlay, measure,
                 overlay.say(family.bonuses[static_cast<std::size_t>(level - 1)].text), 556, {20},
                 colors.text.faded(shown));
    }
}

/// Shutters open on the new place, one slat after another.
void draw_arrival(const DrawContext& field, float age) {
    constexpr int slats = 10;
    const Vec2 size{field.list.size.x / slats, field.list.size.y};
    for (int slat = 0; slat < slats; ++slat) {
        const auto place = static_cast<float>(slat);
        const float open = eased(age, 0.1F + 0.07F * place, 0.75F + 0.07F * place);
        field.list.add(
            Panel{{{size.x * place, 0}, {size.x * (1 - open), size.y}}, field.look.colors.border});
    }
}

/// A ring closes on the ruin. The sign of the city's job rises from it, and breaks in two.
void draw_city_fall(const DrawContext& field, const Card& job, Vec2 where, float age) {
    constexpr float breaks_at = 0.7F;
    constexpr Vec2 sign{64, 64};
    const Palette& colors = field.look.colors;
    const float shown = presence(age, timing_of(Moment::Kind::city_fall).seconds);
    field.list.add(Ring{where - Vec2{0, 30}, mix(260, 90, eased(age, 0, 0.6F)), 4,
                        colors.danger.faded(shown)});
    const Vec2 top = where - Vec2{0, 40 + 110 * eased(age, 0, breaks_at)};
    const float broken = std::max(age - breaks_at, 0.0F);
    for (const float side : {-1.0F, 1.0F}) {
        field.list.add(Picture{.image = job.icon,
                               .position = top + Vec2{side * 50 * broken, 190 * broken * broken},
                               .size = {sign.x / 2, sign.y},
                               .pivot = {side < 0 ? 1.0F : 0, 0.5F},
                               .rotation = side * 70 * broken,
                               .tint = mix(Color{}, colors.danger, broken * 3).faded(shown),
                               .detail = {sign.x / 2, sign.y},
                               .part = {{side < 0 ? 0 : 0.5F, 0}, {0.5F, 1}}});
    }
}

/// Rays break out of the wreck, and waves run out over the whole field.
void draw_last_boss(const DrawContext& field, const DrawContext& overlay, TextMeasure& measure,
                    const Moment& moment) {
    constexpr int rays = 9;
    const Palette& colors = overlay.look.colors;
    const float shown = presence(moment.age, timing_of(moment.kind).seconds);
    for (int ray = 0; ray < rays; ++ray) {
        const auto place = static_cast<float>(ray);
        const float reach = 900 * eased(moment.age, 0.1F * place, 0.1F * place + 0.6F);
        field.list.add(Stroke{moment.where,
                              moment.where + direction_of(160 * place + 6 * moment.age) * reach, 0,
                              colors.reward.faded(0.55F * shown * field.flash_strength()),
                              reach / 9, colors.warning.faded(0), Blend::add});
    }
    for (const float start : {0.0F, 0.7F, 1.4F}) {
        const float run = eased(moment.age, start, start + 1.8F);
        field.list.add(
            Ring{moment.where, 1100 * run, 12 * (1 - run), colors.reward.faded(1 - run)});
    }
    if (const auto* boss = overlay.world.prefab_part<Boss>(moment.subject)) {
        // The words keep clear of the wreck.
        const float y = moment.where.y > field.list.size.y / 2 ? 130 : 560;
        add_band(overlay.list, colors, Rect::around({overlay_middle, y}, {1000, 76}), colors.reward,
                 0.8F * shown * eased(moment.age, 1.2F, 1.6F));
        add_line(
            overlay, measure,
            upper_case(overlay.say("{boss} destroyed"_t, {{"boss", overlay.say(boss->title)}})), y,
            heading_style, colors.reward.faded(shown * eased(moment.age, 1.2F, 1.6F)));
    }
}

} // namespace

void draw_moment(const DrawContext& field, const DrawContext& overlay, TextMeasure& measure,
                 const Moment& moment) {
    const Rules& rules = *field.world.rules;
    const Card* card = find_named(rules.cards, moment.subject);
    const Family* family = find_named(rules.families, moment.subject);
    if (moment.kind == Moment::Kind::evolution && card != nullptr) {
        draw_evolution(field, overlay, measure, *card, moment.age);
    } else if (moment.kind == Moment::Kind::family_bonus && family != nullptr) {
        draw_family_bonus(overlay, measure, *family, moment.age);
    } else if (moment.kind == Moment::Kind::arrival) {
        draw_arrival(field, moment.age);
    } else if (moment.kind == Moment::Kind::city_fall && card != nullptr) {
        draw_city_fall(field, *card, moment.where, moment.age);
    } else if (moment.kind == Moment::Kind::last_boss) {
        draw_last_boss(field, overlay, measure, moment);
    }
}

} // namespace flakfall::view
