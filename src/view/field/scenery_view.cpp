#include "view/field/scenery_view.hpp"

#include "sim/actions/land.hpp"
#include "sim/components/scenery.hpp"
#include "view/field/land_view.hpp"
#include "view/field/trims.hpp"

namespace flakfall::view {

namespace {

void draw_scenery(const DrawContext& context, Picture picture) {
    // The scenery holds still in a shake, or the field's edge would show.
    picture.position -= context.list.offset;
    picture.tint = mix(Color{}, Color{0, 0, 0}, context.look.accessibility.dimming);
    add_with_trims(context, picture);
}

/// The top of the land that stands on the ground at `foot`, or `foot` if there is none.
Vec2 surface_over(const World& world, Vec2 foot) {
    constexpr float stride = 8;
    Vec2 open = foot - Vec2{0, 1};
    while (open.y > 0 && !has_clear_line(world, open, open)) {
        open.y -= stride;
    }
    return where_land_stops(world, open, foot - Vec2{0, 1}).value_or(foot);
}

} // namespace

SceneryPictures scenery_pictures(const World& world, const Look& look) {
    const auto* given = world.mode_part<Scenery>();
    const Scenery scenery = given != nullptr ? *given : Scenery{};
    const PictureLook* ground = find_named(look.pictures, scenery.ground);
    const GroundUnder* other = ground != nullptr ? find_named(ground->under, scenery.sky) : nullptr;
    const Mode& mode = world.mode();
    return {{scenery.sky, {}, mode.field, {}},
            {other != nullptr ? other->image : scenery.ground,
             {0, mode.ground},
             {mode.field.x, mode.field.y - mode.ground},
             {}}};
}

void draw_sky(const DrawContext& context) {
    if (context.world.mode_part<Scenery>() != nullptr) {
        draw_scenery(context, scenery_pictures(context.world, context.look).sky);
    }
}

void draw_ground(const DrawContext& context, const Fireballs& fireballs) {
    const World& world = context.world;
    if (world.mode_part<Scenery>() == nullptr) {
        return;
    }
    draw_scenery(context, scenery_pictures(world, context.look).ground);
    draw_land_roots(context);

    constexpr int patches = 16;
    const float width = world.mode().field.x / patches;
    const bool has_land = world.entities.count<Land>() > 0;
    for (int patch = 0; patch < patches; ++patch) {
        const Vec2 foot{(static_cast<float>(patch) + 0.5F) * width, world.mode().ground};
        const Vec2 place = has_land ? surface_over(world, foot) : foot;
        if (const Color light = fireballs.light_at(context, place); light.alpha > 8) {
            // Land may be narrow or steep, so its patches do not reach far.
            context.glow(place, {width * (place == foot ? 3.2F : 1.8F), 44}, light.faded(0.45F));
        }
    }
}

} // namespace flakfall::view
