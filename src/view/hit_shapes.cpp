#include "view/hit_shapes.hpp"

#include "sim/actions/damage.hpp"
#include "sim/components/looks.hpp"

namespace flakfall {

void draw_hit_shapes(const Stage& stage) {
    const auto outline = [&](const Transform& transform, float radius, Side side) {
        const Color color =
            side == Side::player ? stage.look.colors.health_full : stage.look.colors.danger;
        stage.list.add(Ring{stage.position(transform), radius, radius, color.faded(0.3F)});
        stage.list.add(Ring{stage.position(transform), radius, 2, color});
    };
    stage.world.entities.each<Transform, Hitbox>(
        Without<Inert>{}, [&](const Transform& transform, const Hitbox& hitbox) {
            outline(transform, hit_radius(transform, hitbox), hitbox.side);
        });
    stage.world.entities.each<Transform, Blast>(
        [&](const Transform& transform, const Blast& blast) {
            outline(transform, blast.reach, blast.side);
        });
}

void draw_selection(const Stage& stage, Entity entity) {
    if (const auto* transform = stage.world.entities.try_get<Transform>(entity)) {
        const auto* sprite = stage.world.entities.try_get<Sprite>(entity);
        const float size = sprite != nullptr ? length(sprite->size) * transform->full_scale() : 0;
        stage.list.add(
            Ring{stage.position(*transform), size / 2 + 14, 3, stage.look.colors.reward});
    }
}

} // namespace flakfall
