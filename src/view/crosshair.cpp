#include "view/crosshair.hpp"

namespace flakfall {

void draw_crosshair(const Stage& stage, Vec2 pointer, const TurretChoice& choice) {
    constexpr Vec2 size{44, 44};
    const Look& look = stage.look;
    // Waits that are over in a moment would only make it flicker.
    const bool helpless = choice.refusal >= Refusal::empty && choice.refusal != Refusal::cease_fire;
    stage.list.add(Picture{
        .image = helpless ? look.images.crosshair_denied : look.images.crosshair,
        .position = pointer,
        .size = size,
        .tint = helpless ? look.colors.danger
                         : look.colors.text.faded(choice.refusal == Refusal::cease_fire ? 0.5F : 1),
    });
}

} // namespace flakfall
