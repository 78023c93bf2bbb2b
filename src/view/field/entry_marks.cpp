#include "view/field/entry_marks.hpp"

#include "sim/components/entry.hpp"
#include "sim/components/gravity.hpp"

#include <algorithm>

namespace flakfall::view {
namespace {

constexpr float mark_inset = 14;
constexpr float mark_fades_over = 110; // The units that the threat flies on the field.

void draw_arrow(const DrawContext& context, Vec2 where, float heading, float opacity) {
    const Color color = context.look.colors.danger.faded(opacity);
    context.glow(where, {84, 84}, color.faded(0.5F));
    for (const float ahead : {-5.0F, 5.0F}) {
        context.list.add(Picture{.image = context.look.images.chevron,
                                 .position = where + direction_of(heading) * ahead,
                                 .size = {22, 13},
                                 .rotation = heading,
                                 .tint = color.faded(ahead > 0 ? 1 : 0.55F)});
    }
}

void mark_side(const DrawContext& context, const Course& course, Vec2 position) {
    const float width = context.world.mode().field.x;
    const bool from_left = course.from.x < 0;
    const Vec2 way = course.target - course.from;
    const float opacity = 1 - (from_left ? position.x : width - position.x) / mark_fades_over;
    if ((from_left || course.from.x > width) && way.x != 0 && opacity > 0) {
        const float x = from_left ? mark_inset : width - mark_inset;
        draw_arrow(context, course.from + way * ((x - course.from.x) / way.x), heading_of(way),
                   opacity);
    }
}

void mark_rise(const DrawContext& context, const Course& course, Vec2 position, float slope) {
    const float risen = course.from.y - position.y;
    if (const float opacity = 1 - risen / mark_fades_over; opacity > 0) {
        draw_arrow(context, course.from + Vec2{0, 2 * mark_inset}, 0, opacity);
    }
    const float share = clamp01(risen / std::max(course.from.y - course.turn_height, 1.0F));
    context.list.add(Ring{position + Vec2{slope, 1} * (course.turn_height - position.y),
                          mix(18, 9, share), 1.5F,
                          context.look.colors.danger.faded(0.7F * share * share)});
}

} // namespace

void draw_entry_marks(const DrawContext& context) {
    context.world.entities.each<Course, Gravity, Transform>(
        Without<Inert>{}, [&](Entity threat, const Course& course, const Gravity& gravity,
                              const Transform& transform) {
            context.as_seen(threat, [&] {
                if (course.is_rising) {
                    mark_rise(context, course, context.position(transform), gravity.slope);
                } else {
                    mark_side(context, course, context.position(transform));
                }
            });
        });
}

} // namespace flakfall::view
