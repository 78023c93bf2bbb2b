#include "view/field/hit_shapes.hpp"

#include "sim/actions/damage.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/land.hpp"
#include "sim/components/sprite.hpp"

namespace flakfall::view {
namespace {

void outline_land(const DrawContext& context, const Land& land, float width, Color color) {
    for (std::size_t index = 0; index < land.points.size(); ++index) {
        const Vec2 point = land.points[index];
        context.list.add(
            Stroke{point, land.points[(index + 1) % land.points.size()], width, color});
        context.list.add(Ring{point, 2 * width, 2 * width, color});
    }
}

} // namespace

void draw_hit_shapes(const DrawContext& context) {
    context.world.entities.each<Land>(Without<Inert>{}, [&](const Land& land) {
        outline_land(context, land, 2, context.look.colors.accent);
    });
    const auto outline = [&](const Transform& transform, float radius, Side side) {
        const Color color =
            side == Side::player ? context.look.colors.health_full : context.look.colors.danger;
        context.list.add(Ring{context.position(transform), radius, radius, color.faded(0.3F)});
        context.list.add(Ring{context.position(transform), radius, 2, color});
    };
    context.world.entities.each<Transform, Hitbox>(
        Without<Inert>{}, [&](const Transform& transform, const Hitbox& hitbox) {
            outline(transform, hit_radius(transform, hitbox), hitbox.side);
        });
    context.world.entities.each<Transform, Blast>(
        [&](const Transform& transform, const Blast& blast) {
            outline(transform, blast.reach, blast.side);
        });
}

void draw_selection(const DrawContext& context, Entity entity) {
    if (const auto* land = context.world.entities.try_get<Land>(entity)) {
        outline_land(context, *land, 3, context.look.colors.reward);
    }
    if (const auto* transform = context.world.entities.try_get<Transform>(entity)) {
        const auto* sprite = context.world.entities.try_get<Sprite>(entity);
        const float size = sprite != nullptr ? length(sprite->size) * transform->full_scale() : 0;
        context.list.add(
            Ring{context.position(*transform), size / 2 + 14, 3, context.look.colors.reward});
    }
}

} // namespace flakfall::view
