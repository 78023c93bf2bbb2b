#include "view/field/status_looks.hpp"

namespace flakfall::view {

void draw_statuses(const DrawContext& context, Entity entity, const Picture& picture) {
    const Vec2 size = picture.size;
    const Vec2 centre = picture.position + rotated({size.x * (0.5F - picture.pivot.x),
                                                    size.y * (0.5F - picture.pivot.y)},
                                                   picture.rotation);
    const Vec2 around = Vec2{1, 1} * (std::max(size.x, size.y) + 16);
    // The light is dimmed on sprites larger than this, such as bosses, where it would dazzle.
    constexpr float largest_in_full = 130;
    const float strength = std::min(largest_in_full / around.x, 1.0F);
    for_each_status(context.world, entity, [&](const Status& status) {
        if (status.tint != Color{}) {
            Picture lit = picture;
            lit.tint = status.tint.faded(strength);
            context.list.add(lit);
            lit.blend = Blend::add;
            lit.decoration = 1 - strength;
            lit.tint =
                status.tint.faded(strength * strength * (0.35F + 0.3F * context.pulse(1.5F)));
            context.list.add(lit);
            context.glow(centre, around * 1.7F, status.tint.faded(0.5F * strength));
        }
        if (status.icon) {
            context.list.add(Picture{
                .image = status.icon, .position = centre, .size = around, .tint = status.tint});
        }
    });
}

} // namespace flakfall::view
