#include "view/crosshair.hpp"

#include "view/lettering.hpp"

namespace flakfall {

void draw_crosshair(const DrawContext& context, int player, Vec2 pointer,
                    const TurretChoice& choice) {

    const Look& look = context.look;
    const Vec2 size = Vec2{1, 1} * look.feel.crosshair;
    const Color own = context.world.sides() > 1 ? context.color_of(player) : look.colors.text;
    if (context.world.sides() > 1) {
        add_shadowed(
            context.list, look.colors,
            {std::to_string(player + 1), pointer - size * 0.45F, {16, true}, own, Align::centre});
    }
    // Waits that are over in a moment would only make it flicker.
    const bool helpless = choice.refusal >= Refusal::empty && choice.refusal != Refusal::cease_fire;
    context.list.add(Picture{
        .image = helpless ? look.images.crosshair_denied : look.images.crosshair,
        .position = pointer,
        .size = size,
        .tint = helpless ? look.colors.danger
                         : own.faded(choice.refusal == Refusal::cease_fire &&
                                             context.world.offers().empty()
                                         ? 0.5F
                                         : 1),
    });
}

} // namespace flakfall
