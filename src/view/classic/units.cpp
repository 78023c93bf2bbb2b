#include "view/classic/units.hpp"

#include "sim/classic/pulse.hpp"
#include "sim/classic/stepping.hpp"
#include "view/classic/pixel_art.hpp"

namespace flakfall::view {
namespace {

constexpr Vec2 pixel_mark_size{5, 5};

std::optional<Color> ink_of(const World& world, const Look& look, Entity entity,
                            InkRole Ink::*part) {
    const auto* ink = world.entities.try_get<Ink>(entity);
    return ink != nullptr && world.mode_part<PixelScreen>() != nullptr
               ? std::optional{ink_color(world, look, ink->*part)}
               : std::nullopt;
}

} // namespace

void draw_classic_units(const DrawContext& context) {
    context.world.entities.each<Pulse, Transform>(
        [&](const Pulse& pulse, const Transform& transform) {
            draw_octagon(context.list, transform.position, pulse.reach,
                         ink_color(context, InkRole::cycle));
        });
    context.world.entities.each<Stepping>(Without<Inert>{}, [&](const Stepping& stepping) {
        if (stepping.has_target && stepping.mark) {
            context.list.add(Picture{.image = stepping.mark,
                                     .position = stepping.target,
                                     .size = pixel_mark_size,
                                     .tint = ink_color(context, InkRole::cycle)});
        }
    });
}

void draw_pulse_shapes(const DrawContext& context) {
    context.world.entities.each<Pulse, Transform>(
        [&](const Pulse& pulse, const Transform& transform) {
            draw_octagon(context.list, transform.position, pulse.reach,
                         context.look.colors.health_full.faded(0.6F));
        });
}

std::optional<Color> sprite_ink(const World& world, const Look& look, Entity entity) {
    return ink_of(world, look, entity, &Ink::sprite);
}

std::optional<Color> trail_ink(const World& world, const Look& look, Entity entity) {
    return ink_of(world, look, entity, &Ink::trail);
}

} // namespace flakfall::view
