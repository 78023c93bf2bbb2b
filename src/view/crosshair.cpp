#include "view/crosshair.hpp"

#include "view/lettering.hpp"

namespace flakfall {

namespace {

void draw_power_ups(const DrawContext& context, Vec2 pointer) {
    constexpr float radius = 14;
    constexpr float running_out_seconds = 2.5F;
    const Palette& colors = context.look.colors;
    const float side = pointer.x > overlay_size.x * 0.85F ? -1 : 1;
    Vec2 centre = pointer + Vec2{side * 42, 26};
    for (const ActivePowerUp& active : context.world.power_ups) {
        const Color color =
            to_seconds(active.ticks_left) < running_out_seconds ? colors.warning : colors.accent;
        const PowerUp* power_up = find_named(context.world.rules->power_ups, active.name);
        context.list.add(Ring{centre, radius, radius, colors.panel.faded(0.7F)});
        context.list.add(Ring{centre, radius + 2, 3, color,
                              360 * to_seconds(active.ticks_left) / to_seconds(active.ticks)});
        context.list.add(Picture{power_up != nullptr ? power_up->icon : Name{}, centre, {17, 17}});
        centre.x += side * (2 * radius + 8);
    }
}

} // namespace

void draw_crosshair(const DrawContext& context, int player, Vec2 pointer,
                    const TurretChoice& choice) {
    draw_power_ups(context, pointer);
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
