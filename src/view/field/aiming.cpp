#include "view/field/aiming.hpp"

#include "sim/actions/players.hpp"
#include "view/scene.hpp"

namespace flakfall::view {

Aiming aiming_at(const World& world, Vec2 aim, Vec2 window, const std::optional<Rect>& area) {
    return {aim, Viewport{overlay_size, window}.to_sheet(
                     field_viewport(world, window, area).to_pixels(aim))};
}

Aims recorded_aims(const World& world, Vec2 window, const std::optional<Rect>& area) {
    Aims aims;
    for (int player = 0; player < world.sides(); ++player) {
        aims.push_back(aiming_at(world, aim_of(world, player), window, area));
    }
    return aims;
}

} // namespace flakfall::view
