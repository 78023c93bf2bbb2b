#include "view/field/telegraphs.hpp"

#include "sim/actions/aim.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/city.hpp"
#include "sim/components/forecast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/ray.hpp"
#include "sim/components/threat.hpp"
#include "sim/components/warhead.hpp"
#include "sim/controllers/scout.hpp"
#include "view/effects/effect_player.hpp"
#include "view/field/dashes.hpp"
#include "view/field/entry_marks.hpp"

namespace flakfall::view {
namespace {

constexpr Vec2 above_ground{0, -22};

void draw_charge(const DrawContext& context, Entity enemy, const Charge& charge,
                 const Transform& transform) {
    if (charge.due == 0) {
        return;
    }
    const Color color = context.look.colors.danger;
    const float share = clamp01(static_cast<float>(charge.ticks) / static_cast<float>(charge.due));
    const Vec2 position = context.position(transform);
    context.as_seen(enemy, [&] {
        context.glow(position, Vec2{130, 130} * share, color.faded(0.8F));
        context.list.add(Ring{position, mix(58, 24, share), 2, color.faded(0.3F + share)});
    });
    if (context.world.entities.alive(charge.victim)) {
        const Vec2 target = context.world.position_of(charge.victim) + above_ground;
        context.as_seen(enemy, [&] {
            add_dashes(context.list, position, target, 1 + share, color.faded(0.35F + share / 2));
        });
        context.list.add(Picture{.image = context.look.images.lock_on,
                                 .position = target,
                                 .size = Vec2{1, 1} * mix(104, 60, share),
                                 .tint = color,
                                 .detail = {80, 80}});
    }
}

void draw_ray(const DrawContext& context, Entity enemy, const Ray& ray,
              const Transform& transform) {
    const float strength = ray.ticks_left > 2 ? clamp01(static_cast<float>(ray.ticks_left) / 12)
                                              : 0.7F + 0.3F * context.pulse(2);
    const Vec2 from = context.position(transform);
    const Vec2 to = ray.to + above_ground;
    context.as_seen(enemy, [&] {
        context.list.add(Stroke{.from = from,
                                .to = to,
                                .width = ray.width * 3.5F,
                                .color = ray.color.faded(strength / 2),
                                .blend = Blend::add});
        context.list.add(
            Stroke{from, to, ray.width, mix(ray.color, Color{}, 0.7F).faded(strength)});
    });
    context.glow(to, Vec2{1, 1} * (50 + 10 * ray.width), ray.color.faded(strength));
}

void draw_landing(const DrawContext& context, Entity threat, const Spotted& spotted) {
    if (const auto* scout = context.world.entities.try_get<Scout>(spotted.scout)) {
        const Vec2 landing = landing_of(context.world, threat).where;
        const Color color = context.look.colors.warning;
        context.as_seen(threat, [&] {
            context.list.add(Stroke{context.world.position_of(threat), landing, 1,
                                    color.faded(0.08F), 1, color.faded(0.4F)});
        });
        context.list.add(Picture{.image = scout->mark,
                                 .position = landing,
                                 .size = {20, 12},
                                 .pivot = {0.5F, 1},
                                 .tint = color});
    }
}

/// Marks the landings that are near. A mark grows brighter as its threat comes down.
void draw_forecast(const DrawContext& context, const Forecast& forecast) {
    context.world.entities.each<Threat, Gravity, Warhead>(
        Without<Inert>{},
        [&](Entity threat, const Threat&, const Gravity&, const Warhead& warhead) {
            const auto landing = landing_of(context.world, threat);
            if (warhead.damage > 0 && landing.seconds < forecast.seconds) {
                context.list.add(Picture{.image = forecast.mark,
                                         .position = landing.where,
                                         .size = {20, 12},
                                         .pivot = {0.5F, 1},
                                         .tint = context.look.colors.warning.faded(
                                             clamp01(2 - 2 * landing.seconds / forecast.seconds))});
            }
        });
}

/// Draws a dashed line wherever the aim is limited short of the field's edge.
void draw_aim_limits(const DrawContext& context) {
    const Vec2 field{context.world.mode().field.x, context.world.mode().ground};
    const Vec2 first = within_aim(context.world, {});
    const Vec2 last = within_aim(context.world, field);
    const auto mark = [&](bool limited, Vec2 from, Vec2 to) {
        if (limited) {
            add_dashes(context.list, from, to, 1, context.look.colors.accent.faded(0.45F));
        }
    };
    mark(first.y > 0, first, {last.x, first.y});
    mark(first.x > 0, first, {first.x, last.y});
    mark(last.y < field.y, {first.x, last.y}, last);
    mark(last.x < field.x, {last.x, first.y}, last);
}

bool is_endangered(const World& world, Entity city, const Circle& body, float seconds) {
    bool found = false;
    world.entities.each<Warhead, Gravity>(
        Without<Inert>{}, [&](Entity threat, const Warhead& warhead, const Gravity&) {
            const Landing landing = landing_of(world, threat);
            found = found || (warhead.damage > 0 && landing.seconds < seconds &&
                              first_touch(world.position_of(threat), landing.where, body));
        });
    world.entities.each<Charge>(Without<Inert>{}, [&](const Charge& charge) {
        found = found || (charge.victim == city && to_seconds(charge.due - charge.ticks) < seconds);
    });
    return found;
}

} // namespace

void Telegraphs::observe(const World& world, const Look& look, Cues& cues) {
    world.entities.each<City, Transform, Hitbox>(
        [&](Entity city, const City&, const Transform& transform, const Hitbox& hitbox) {
            const bool now =
                !world.entities.has<Inert>(city) &&
                is_endangered(world, city, {transform.position, hit_radius(transform, hitbox)},
                              look.feel.warning);
            const bool before = std::erase(endangered_, city) > 0;
            if (now) {
                endangered_.push_back(city);
            }
            if (now && !before) {
                cues.push_back(
                    {.sound = look.sounds.city_warning, .pan = pan_of(world, transform.position)});
            }
        });
}

void draw_skyline(const DrawContext& context) {
    if (const Mode& mode = context.world.mode(); mode.skyline > 0 && !context.world.ceases_fire()) {
        add_dashes(context.list, {0, mode.skyline}, {mode.field.x, mode.skyline}, 1,
                   context.look.colors.reward.faded(0.35F));
    }
}

void Telegraphs::draw(const DrawContext& context) const {
    draw_aim_limits(context);
    if (const auto* forecast = context.world.mode_part<Forecast>()) {
        draw_forecast(context, *forecast);
    }
    draw_entry_marks(context);
    const EntityManager& entities = context.world.entities;
    entities.each<Spotted, Gravity>(Without<Inert>{},
                                    [&](Entity threat, const Spotted& spotted, const Gravity&) {
                                        draw_landing(context, threat, spotted);
                                    });
    entities.each<Charge, Transform>(
        Without<Inert>{}, [&](Entity enemy, const Charge& charge, const Transform& transform) {
            draw_charge(context, enemy, charge, transform);
        });
    entities.each<Ray, Transform>(Without<Inert>{},
                                  [&](Entity enemy, const Ray& ray, const Transform& transform) {
                                      if (ray.ticks_left > 0) {
                                          draw_ray(context, enemy, ray, transform);
                                      }
                                  });
    for (const Entity city : endangered_) {
        const Vec2 above = context.world.position_of(city) - Vec2{0, 92};
        const Color color = context.look.colors.danger;
        context.glow(context.world.position_of(city) + above_ground, {200, 150},
                     color.faded(0.25F + 0.3F * context.pulse(2)));
        context.list.add(Picture{.image = context.look.images.warning,
                                 .position = above,
                                 .size = {28, 26},
                                 .tint = color});
    }
}

} // namespace flakfall::view
