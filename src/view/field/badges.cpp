#include "view/field/badges.hpp"

#include "sim/components/sprite.hpp"
#include "sim/components/turret.hpp"

#include <algorithm>
#include <cstddef>

namespace flakfall::view {

void draw_badges(const DrawContext& context, std::span<const Name> fires) {
    constexpr std::size_t most_badges = 4;
    fires = fires.last(std::min(fires.size(), most_badges));
    context.world.entities.each<Turret, Transform, Sprite>(
        Without<Inert>{}, [&](const Turret&, const Transform& transform, const Sprite& sprite) {
            const Vec2 size = sprite.size * transform.full_scale();
            const auto count = static_cast<float>(fires.size());
            const float radius = size.x / (2 * std::max(count, 2.6F));
            Vec2 centre = context.position(transform) - Vec2{radius * (count - 1), radius};
            for (const Name name : fires) {
                const FireLook* fire = find_named(context.look.fires, name);
                if (fire != nullptr && fire->bands.size() > 1) {
                    const Color color = mix(fire->bands[1], fire->bands[0], 0.3F);
                    context.glow(centre - Vec2{0, size.y / 3}, size * 1.8F,
                                 fire->bands[1].faded(0.7F / count));
                    context.list.add(Blob{centre, radius, fire->bands[0]});
                    context.list.add(Blob{centre, radius - 1.5F, context.look.colors.border});
                    context.list.add(
                        Blob{centre, (radius - 2.5F) / fire->shape.reach(), color, 0, fire->shape});
                }
                centre.x += 2 * radius;
            }
        });
}

} // namespace flakfall::view
