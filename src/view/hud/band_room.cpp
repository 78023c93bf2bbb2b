#include "view/hud/band_room.hpp"

#include "draw/viewport.hpp"
#include "sim/components/site.hpp"
#include "sim/components/sprite.hpp"

namespace flakfall::view {
namespace {

constexpr float clear_ends = 100; // A band fades out toward its ends, where it hides nothing.
constexpr float room_for_barrel = 24;
constexpr float room_for_panel = 48;

bool hides_a_site(const World& world, Rect band, bool only_raised) {
    const Viewport field{world.mode().field, overlay_size};
    band = Rect::around(band.centre(), band.size - Vec2{2 * clear_ends, 0});
    bool hides = false;
    world.entities.each<Site, Transform, Sprite>(
        [&](const Site&, const Transform& transform, const Sprite& sprite) {
            const Vec2 size = sprite.size * transform.full_scale() + Vec2{0, room_for_barrel};
            const Rect site{field.to_pixels(transform.position - Vec2{size.x / 2, size.y}),
                            (size + Vec2{0, room_for_panel}) * field.scale()};
            hides = hides || ((!only_raised || transform.position.y < world.mode().ground) &&
                              site.overlaps(band));
        });
    return hides;
}

} // namespace

float clear_height_for(const World& world, Rect band) {
    const Vec2 usual = band.centre();
    if (!hides_a_site(world, band, true)) {
        return usual.y;
    }
    const auto is_clear = [&](float y) {
        return !hides_a_site(world, Rect::around({usual.x, y}, band.size), false);
    };
    // Under the sites a band hides no sky either, so that is tried first.
    if (const float lowest = overlay_size.y - band.size.y / 2 - 1; is_clear(lowest)) {
        return lowest;
    }
    constexpr int stride = 10;
    for (int y = whole(usual.y); y > whole(overlay_size.y / 2); y -= stride) {
        if (is_clear(static_cast<float>(y))) {
            return static_cast<float>(y);
        }
    }
    return usual.y;
}

} // namespace flakfall::view
