#include "view/field/scenery_view.hpp"

#include "sim/components/scenery.hpp"
#include "view/field/trims.hpp"

namespace flakfall::view {

namespace {

void draw_scenery(const DrawContext& context, Name image, float top) {
    const Vec2 field = context.world.mode().field;
    // The scenery holds still in a shake, or the field's edge would show.
    add_with_trims(context, {image,
                             Vec2{0, top} - context.list.offset,
                             {field.x, field.y - top},
                             {},
                             0,
                             mix(Color{}, Color{0, 0, 0}, context.look.accessibility.dimming)});
}

} // namespace

void draw_sky(const DrawContext& context) {
    if (const auto* scenery = context.world.mode_part<Scenery>()) {
        draw_scenery(context, scenery->sky, 0);
    }
}

void draw_ground(const DrawContext& context, const Fireballs& fireballs) {
    const auto* scenery = context.world.mode_part<Scenery>();
    if (scenery == nullptr) {
        return;
    }
    const PictureLook* ground = find_named(context.look.pictures, scenery->ground);
    const GroundUnder* other =
        ground != nullptr ? find_named(ground->under, scenery->sky) : nullptr;
    const Mode& mode = context.world.mode();
    draw_scenery(context, other != nullptr ? other->image : scenery->ground, mode.ground);

    constexpr int patches = 16;
    const float width = mode.field.x / patches;
    for (int patch = 0; patch < patches; ++patch) {
        const Vec2 place{(static_cast<float>(patch) + 0.5F) * width, mode.ground};
        if (const Color light = fireballs.light_at(context, place); light.alpha > 8) {
            context.glow(place, {width * 3.2F, 44}, light.faded(0.45F));
        }
    }
}

} // namespace flakfall::view
