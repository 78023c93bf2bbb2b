#include "view/field/land_view.hpp"

#include "draw/landform.hpp"
#include "sim/components/land.hpp"

#include <utility>

namespace flakfall::view {

void draw_land(const DrawContext& context, float edge_width) {
    const Mode& mode = context.world.mode();
    context.world.entities.each_in_order<Land>(Without<Inert>{}, [&](const Land& land) {
        if (std::optional<Picture> picture = picture_of({{land.points.begin(), land.points.end()},
                                                         {mode.field.x, mode.ground},
                                                         land.color,
                                                         land.shade,
                                                         land.edge,
                                                         edge_width})) {
            // Land holds still in a shake, as the scenery does. Land stops shots, so it is dimmed
            // only half as much.
            picture->position -= context.list.offset;
            picture->tint = mix(Color{}, Color{0, 0, 0}, context.look.accessibility.dimming / 2);
            context.list.add(std::move(*picture));
        }
    });
}

} // namespace flakfall::view
