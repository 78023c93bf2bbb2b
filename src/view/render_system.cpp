#include "view/render_system.hpp"

#include "sim/actions/land.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/glow.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/site.hpp"
#include "sim/components/target.hpp"
#include "sim/components/threat.hpp"
#include "sim/controllers/cruise.hpp"
#include "view/field/badges.hpp"
#include "view/field/health_bar.hpp"
#include "view/field/land_view.hpp"
#include "view/field/lights_view.hpp"
#include "view/field/plain_shape.hpp"
#include "view/field/scenery_view.hpp"
#include "view/field/status_looks.hpp"
#include "view/field/trims.hpp"
#include "view/field/wind_view.hpp"

namespace flakfall::view {
namespace {

constexpr float blast_edge_width = 1.5F;
constexpr float edge_opacity_on_fire = 0.62F;
constexpr float edge_opacity_in_a_crowd = 0.12F;
constexpr float faintest_glow = 0.15F;
constexpr float faintest_shot = 0.45F;
constexpr int last_layer_behind_land = -40;
constexpr int last_layer_behind_fire = -2;
constexpr float largest_blast_detail = 512;
constexpr Vec2 mark_size{16, 16};

/// An entity's opacity. The dead fade out, unless they leave a ruin; other inert entities, such as
/// children of the dead, are hidden.
float opacity_of(const DrawContext& context, Entity entity) {
    const EntityManager& entities = context.world.entities;
    const auto* dead = entities.try_get<Dead>(entity);
    const auto* health = entities.try_get<Health>(entity);
    if (dead == nullptr || health == nullptr) {
        return entities.has<Inert>(entity) ? 0 : 1;
    }
    if (const auto* sprite = entities.try_get<Sprite>(entity);
        health->remains && sprite != nullptr && sprite->hide_ruin) {
        return 0;
    }
    return health->remains
               ? 1
               : clamp01(1 - to_seconds(dead->ticks) / std::max(health->fade, tick_seconds));
}

/// An opacity factor that dims a falling threat while the top edge shelters it.
float clearness_of(const DrawContext& context, Entity entity) {
    const float shelter = context.world.mode().shelter;
    return shelter > 0 && context.world.entities.has<Gravity>(entity)
               ? mix(0.3F, 1.0F, clamp01(2 * context.world.position_of(entity).y / shelter - 1))
               : 1;
}

bool is_own_shot(const EntityManager& entities, Entity entity) {
    return entities.has<Flight>(entity) && !entities.has<Hitbox>(entity);
}

float drawn_reach(const DrawContext& context, const Blast& blast) {
    return mix(blast.previous_reach, blast.reach, context.blend);
}

void draw_glows(const DrawContext& context, const Fireballs& fireballs) {
    const EntityManager& entities = context.world.entities;
    entities.each<Transform, Glow>(
        Without<Inert>{}, [&](Entity entity, const Transform& transform, const Glow& glow) {
            float radius = glow.radius * transform.full_scale();
            float strength = 1;
            Color color = glow.color;
            if (const auto* blast = entities.try_get<Blast>(entity)) {
                strength = drawn_reach(context, *blast) /
                           std::max(blast->radius * transform.full_scale(), 1.0F);
                radius = radius * strength + drawn_reach(context, *blast);
                const auto* sprite = entities.try_get<Sprite>(entity);
                const bool is_fire =
                    sprite != nullptr && fire_of(context.look, sprite->image) != nullptr;
                strength *= is_fire ? fireballs.vigour_of(entity) : context.flash_strength();
                if (strength < faintest_glow) {
                    return;
                }
                if (const FireLook* solid = fireballs.solid_look_of(entity)) {
                    color = solid->main_band().faded(static_cast<float>(color.alpha) / 255);
                }
            } else if (is_own_shot(entities, entity)) {
                strength = fireballs.glare().vigour_at(transform.position);
            } else if (const auto* health = entities.try_get<Health>(entity);
                       health != nullptr && health->remains) {
                strength = health->share();
            }
            const Vec2 offset =
                rotated(glow.offset * transform.full_scale(), context.rotation(transform));
            context.as_seen(entity, [&] {
                context.glow(context.position(transform) + offset, Vec2{radius, radius} * 2,
                             color.faded(strength), entities.has<Blast>(entity) ? 0.8F : 0.5F);
            });
        });
}

void draw_blast(const DrawContext& context, const Fireballs& fireballs, Entity entity,
                Picture picture, const Blast& blast, float scale) {
    if (fireballs.solid_look_of(entity) != nullptr) {
        return;
    }
    const float reach = drawn_reach(context, blast);
    picture.size = Vec2{reach, reach} * 2;
    picture.detail = blast_detail(blast, scale);
    const bool is_fire = fire_of(context.look, picture.image) != nullptr;
    if (!is_fire) {
        context.list.add(picture);
    }
    if (const auto* glow = context.world.entities.try_get<Glow>(entity);
        glow != nullptr || is_fire) {
        Color edge = glow != nullptr ? mix(glow->color, Color{}, is_fire ? 0.4F : 0.6F) : Color{};
        edge.alpha = picture.tint
                         .faded(is_fire ? mix(edge_opacity_in_a_crowd, edge_opacity_on_fire,
                                              fireballs.vigour_of(entity))
                                        : 1)
                         .alpha;
        context.list.add(Ring{picture.position, reach, blast_edge_width, edge});
    }
}

bool travels_left(const World& world, Entity entity) {
    const auto* cruise = world.entities.try_get<Cruise>(entity);
    const auto velocity = trait_of(world, entity, &ComponentTraits::velocity);
    return (cruise != nullptr && cruise->leftward) ||
           (velocity != nullptr && velocity(world, entity).x < 0);
}

bool is_mirrored(const World& world, Entity entity, const Sprite& sprite) {
    return (sprite.mirror_some && world.entities.serial(entity) % 2 == 0) ||
           (sprite.faces_travel && travels_left(world, entity));
}

/// The part of an upright picture that lies above `y`. Under a turret stands its ammunition.
Picture cut_off_below(Picture picture, float y) {
    const float kept = clamp01((y - picture.position.y) / std::max(picture.size.y, 1.0F) + 0.5F);
    if (picture.rotation == 0 && kept > 0) {
        picture.position.y -= picture.size.y * (1 - kept) / 2;
        picture.size.y *= kept;
        picture.part.size.y = kept;
    }
    return picture;
}

void draw_guards(const DrawContext& context, const RecentEvents& recent, const Glare& glare) {
    context.world.entities.each<Guard, Transform>(
        Without<Inert>{}, [&](Entity entity, const Guard& guard, const Transform& transform) {
            if (!guard.raised) {
                return;
            }
            const float rotation = context.rotation(transform);
            Picture picture{.image = guard.image,
                            .position = context.position(transform) +
                                        rotated(guard.offset * transform.full_scale(), rotation),
                            .size = guard.size * transform.full_scale(),
                            .rotation = rotation,
                            .tint = guard.tint};
            if (context.world.entities.has<Site>(entity)) {
                picture = cut_off_below(picture, context.position(transform).y);
            }
            context.as_seen(entity, [&] {
                context.list.add(picture);
                picture.blend = Blend::add;
                picture.tint = mix(guard.tint.faded(0.4F + 0.3F * context.pulse(0.7F)), Color{},
                                   recent.strength(context, entity, EventKind::deflected) *
                                       glare.vigour_at(picture.position));
                context.list.add(picture);
            });
        });
}

/// A dark disc with a bright rim, which keeps a living threat clear to see in front of fire.
void draw_shade_behind(const DrawContext& context, const Picture& picture, float strength) {
    const Vec2 size = picture.size;
    const Vec2 to_middle{size.x * (0.5F - picture.pivot.x), size.y * (0.5F - picture.pivot.y)};
    if (strength > 0) {
        const Vec2 centre = picture.position + rotated(to_middle, picture.rotation);
        const float radius = std::max(size.x, size.y) / 2 + 2;
        context.list.add(Blob{centre, radius, context.look.colors.border.faded(strength)});
        context.list.add(Ring{centre, radius, 1.5F, context.look.colors.text.faded(strength)});
    }
}

void draw_sprite(const DrawContext& context, const RecentEvents& recent, const Fireballs& fireballs,
                 Recolor recolor, Entity entity) {
    const EntityManager& entities = context.world.entities;
    const auto& transform = entities.get<Transform>(entity);
    const auto& sprite = entities.get<Sprite>(entity);
    Picture picture{
        .image = image_of(sprite, entities.try_get<Health>(entity)),
        .position = context.position(transform),
        .size = sprite.size * transform.full_scale(),
        .pivot = sprite.pivot,
        .rotation = context.rotation(transform),
        .tint = recolor(context.world, context.look, entity)
                    .value_or(sprite.tint)
                    .faded(opacity_of(context, entity) * clearness_of(context, entity)),
        .mirrored = is_mirrored(context.world, entity, sprite),
    };
    if (!sprite.image) {
        draw_plain_shape(context, entity, picture);
        return;
    }

    recent.animator().animate(context, entity, sprite, picture);
    if (const auto* blast = entities.try_get<Blast>(entity)) {
        draw_blast(context, fireballs, entity, picture, *blast, transform.full_scale());
        return;
    }
    if (const auto* barrel = entities.try_get<Barrel>(entity)) {
        const float kick = barrel->recoil * recent.strength(context, entity, EventKind::fired);
        picture.position -= direction_of(picture.rotation) * kick * transform.full_scale();
    }
    if (is_own_shot(entities, entity)) {
        picture.tint = picture.tint.faded(
            mix(faintest_shot, 1, fireballs.glare().vigour_at(picture.position)));
    }
    if (entities.has<Threat>(entity) && !entities.has<Boss>(entity) &&
        !entities.has<Inert>(entity)) {
        draw_shade_behind(context, picture, fireballs.cover_at(context, picture.position));
    }
    picture.image = variant_of(context.look, picture.image, context.world, entity);
    add_with_trims(context, picture, entities.serial(entity));
    draw_statuses(context, entity, picture);
    if (entities.has<Target>(entity) || entities.has<Boss>(entity)) {
        Picture lit = picture;
        lit.blend = Blend::add;
        lit.decoration = 0.3F;
        lit.tint =
            fireballs.light_at(context, picture.position).faded(0.6F * opacity_of(context, entity));
        if (lit.tint.alpha > 8) {
            context.list.add(lit);
        }
    }
    if (const float flash = recent.strength(context, entity, EventKind::damaged);
        flash > 0 && !context.list.pixelated) {
        picture.blend = Blend::add;
        picture.tint = picture.tint.faded(
            flash * mix(0.08F, 1, fireballs.glare().vigour_at(picture.position)));
        context.list.add(picture);
    }
}

/// Marks where each shot will burst: at its target, or where land stops it.
void draw_marks(const DrawContext& context) {
    const World& world = context.world;
    world.entities.each<Flight>(Without<Inert>{}, [&](Entity shot, const Flight& flight) {
        if (!flight.has_target || !flight.mark) {
            return;
        }
        const Vec2 end =
            where_land_stops(world, world.position_of(shot), flight.target).value_or(flight.target);
        context.as_seen(shot, [&] {
            context.list.add(Picture{.image = flight.mark,
                                     .position = end,
                                     .size = mark_size,
                                     .tint = context.look.colors.accent});
        });
    });
}

} // namespace

Name image_of(const Sprite& sprite, const Health* health) {
    if (health == nullptr || health->current >= health->max) {
        return sprite.image;
    }
    if (health->current <= 0 && health->remains && sprite.ruin) {
        return sprite.ruin;
    }
    if (sprite.damaged.empty()) {
        return sprite.image;
    }
    const auto step =
        static_cast<std::size_t>((1 - health->share()) * static_cast<float>(sprite.damaged.size()));
    return sprite.damaged[std::min(step, sprite.damaged.size() - 1)];
}

Vec2 blast_detail(const Blast& blast, float scale) {
    return Vec2{1, 1} * std::min(2 * blast.radius * scale, largest_blast_detail);
}

void render_system(const DrawContext& context, const RecentEvents& recent,
                   const EffectPlayer& effects, Recolor recolor,
                   const std::function<void()>& draw_effects, std::span<const Name> badges) {
    std::vector<std::pair<int, Entity>> sprites;
    context.world.entities.each_in_order<Transform, Sprite>(
        [&](Entity entity, const Transform&, const Sprite& sprite) {
            if (opacity_of(context, entity) > 0 && !effects.wrecks().has_broken(entity)) {
                sprites.emplace_back(sprite.layer, entity);
            }
        });
    std::ranges::stable_sort(sprites, {}, &std::pair<int, Entity>::first);
    auto next = sprites.begin();
    const auto draw_layers_to = [&](int last) {
        for (; next != sprites.end() && next->first <= last; ++next) {
            context.as_seen(next->second, [&] {
                draw_sprite(context, recent, effects.fireballs(), recolor, next->second);
            });
        }
    };

    draw_sky(context);
    draw_wind(context);
    draw_lights(context);
    if (context.world.entities.count<Land>() > 0) {
        draw_layers_to(last_layer_behind_land);
        draw_land(context);
    }
    draw_blast_light(context, effects.fireballs());
    draw_glows(context, effects.fireballs());
    draw_layers_to(last_layer_behind_land);
    effects.fireballs().draw_solid(context);
    draw_layers_to(last_layer_behind_fire);
    effects.fireballs().draw_loose(context);

    draw_layers_to(-1);
    draw_ground(context, effects.fireballs());
    draw_layers_to(0);
    draw_effects();
    effects.wrecks().draw(context);

    draw_marks(context);
    draw_layers_to(std::numeric_limits<int>::max());
    draw_badges(context, badges);
    draw_guards(context, recent, effects.fireballs().glare());
    draw_health_bars(context);
}

} // namespace flakfall::view
