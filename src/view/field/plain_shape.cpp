#include "view/field/plain_shape.hpp"

#include "sim/components/blast.hpp"
#include "sim/components/hitbox.hpp"

#include <array>

namespace flakfall::view {
namespace {

constexpr float plain_edge_width = 1.5F;
constexpr float plain_fill_opacity = 0.35F;

void draw_plain_disc(DrawList& list, Vec2 centre, float radius, Color color) {
    list.add(Ring{centre, radius, radius, color.faded(plain_fill_opacity)});
    list.add(Ring{centre, radius, plain_edge_width, color});
}

void draw_plain_outline(DrawList& list, const Picture& picture, Color color) {
    const auto corner = [&](Vec2 share) {
        const Vec2 offset = share - picture.pivot;
        return picture.position +
               rotated({offset.x * picture.size.x, offset.y * picture.size.y}, picture.rotation);
    };
    const std::array corners{corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        list.add(
            Stroke{corners[side], corners[(side + 1) % corners.size()], plain_edge_width, color});
    }
}

} // namespace

void draw_plain_shape(const DrawContext& context, Entity entity, const Picture& picture) {
    const EntityManager& entities = context.world.entities;
    const Palette& colors = context.look.colors;
    const auto* hitbox = entities.try_get<Hitbox>(entity);
    Color color = hitbox == nullptr              ? colors.text
                  : entities.has<Dead>(entity)   ? colors.spent
                  : hitbox->side == Side::player ? colors.accent
                                                 : colors.danger;
    color.alpha = picture.tint.alpha;
    if (const auto* blast = entities.try_get<Blast>(entity)) {
        draw_plain_disc(context.list, picture.position,
                        mix(blast->previous_reach, blast->reach, context.blend), color);
        return;
    }
    draw_plain_outline(context.list, picture, color);
    if (hitbox != nullptr) {
        draw_plain_disc(context.list, picture.position,
                        hitbox->radius * entities.get<Transform>(entity).full_scale(), color);
    }
}

} // namespace flakfall::view
