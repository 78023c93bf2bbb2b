#include "view/field/land_view.hpp"

#include "draw/landform.hpp"
#include "sim/components/land.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall::view {
namespace {

/// Land stops shots, so the dimming setting darkens it only half as much as the scenery.
Color land_tint(const Look& look) {
    return mix(Color{}, Color{0, 0, 0}, look.accessibility.dimming / 2);
}

/// Each x at which the outline of land crosses the height `y`, from the left.
std::vector<float> crossings_at(const Land& land, float y) {
    std::vector<float> crossings;
    for (std::size_t index = 0; index < land.points.size(); ++index) {
        const Vec2 from = land.points[index];
        const Vec2 to = land.points[(index + 1) % land.points.size()];
        if ((from.y > y) != (to.y > y)) {
            crossings.push_back(mix(from.x, to.x, (y - from.y) / (to.y - from.y)));
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

} // namespace

void draw_land(const DrawContext& context, float edge_width) {
    const Mode& mode = context.world.mode();
    context.world.entities.each_in_order<Land>(Without<Inert>{}, [&](const Land& land) {
        if (std::optional<Picture> picture = picture_of({{land.points.begin(), land.points.end()},
                                                         {mode.field.x, mode.ground},
                                                         land.color,
                                                         land.shade,
                                                         land.edge,
                                                         edge_width})) {
            // Land holds still in a shake, as the scenery does.
            picture->position -= context.list.offset;
            picture->tint = land_tint(context.look);
            context.list.add(std::move(*picture));
        }
    });
}

void draw_land_roots(const DrawContext& context) {
    constexpr int bands = 9;
    const Mode& mode = context.world.mode();
    const float band_height = (mode.field.y - mode.ground) / 2 / bands;
    context.world.entities.each_in_order<Land>(Without<Inert>{}, [&](const Land& land) {
        const std::vector<float> crossings = crossings_at(land, mode.ground - 0.5F);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            const float left = std::max(crossings[index], 0.0F);
            const float width = std::min(crossings[index + 1], mode.field.x) - left;
            for (int band = 0; band < bands && width > 0; ++band) {
                const auto depth = static_cast<float>(band);
                context.list.add(Panel{
                    {Vec2{left, mode.ground + depth * band_height} - context.list.offset,
                     {width, band_height}},
                    tinted(land.shade, land_tint(context.look)).faded(1.2F * (1 - depth / bands))});
            }
        }
    });
}

} // namespace flakfall::view
