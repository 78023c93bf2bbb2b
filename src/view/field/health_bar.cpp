#include "view/field/health_bar.hpp"

#include "sim/components/health_bar.hpp"
#include "sim/components/sprite.hpp"

namespace flakfall::view {
namespace {

constexpr float bar_height = 4;
constexpr float gap_above_sprite = 7;
constexpr int most_parts = 4;

/// How far a turned sprite reaches above its pivot.
float height_above_pivot(const Sprite& sprite, float rotation) {
    float highest = std::numeric_limits<float>::lowest();
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 share = corner - sprite.pivot;
        highest = std::max(
            highest, -rotated({share.x * sprite.size.x, share.y * sprite.size.y}, rotation).y);
    }
    return highest;
}

} // namespace

void draw_bar(DrawList& list, const Palette& colors, Rect bar, float share, int notched_parts,
              float opacity) {
    list.add(Panel{bar.grown(1), colors.border});
    list.add(Panel{bar, colors.spent});
    list.add(Panel{{bar.corner, {bar.size.x * share, bar.size.y}},
                   mix(colors.health_empty, colors.health_full, share).faded(opacity)});
    for (int notch = 1; notch < notched_parts; ++notch) {
        const float x = bar.size.x * static_cast<float>(notch) / static_cast<float>(notched_parts);
        list.add(Panel{{bar.corner + Vec2{x - 0.5F, 0}, {1, bar.size.y}}, colors.border});
    }
}

void draw_health_bars(const DrawContext& context) {
    const EntityManager& entities = context.world.entities;
    entities.each_in_order<HealthBar, Health, Transform, Sprite>([&](Entity entity,
                                                                     const HealthBar& bar,
                                                                     const Health& health,
                                                                     const Transform& transform,
                                                                     const Sprite& sprite) {
        const bool is_ruin = health.remains && !sprite.hide_ruin && entities.has<Dead>(entity);
        if (health.max == 0 || (bar.hide_when_full && health.current == health.max) ||
            (entities.has<Inert>(entity) && !is_ruin)) {
            return;
        }
        const float scale = transform.full_scale();
        const float top = height_above_pivot(sprite, context.rotation(transform)) * scale;
        const Vec2 offset = bar.offset == Vec2{} ? Vec2{0, -top - gap_above_sprite} : bar.offset;
        context.as_seen(entity, [&] {
            draw_bar(context.list, context.look.colors,
                     Rect::around(context.position(transform) + offset,
                                  {sprite.size.x * scale * bar.width, bar_height}),
                     health.share(), std::min(health.max, most_parts),
                     health.current == health.max ? bar.opacity_when_full : 1);
        });
    });
}

} // namespace flakfall::view
