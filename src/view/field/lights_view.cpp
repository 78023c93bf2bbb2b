#include "view/field/lights_view.hpp"

#include "sim/components/blast.hpp"
#include "sim/components/darkness.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall::view {
namespace {

constexpr Color lamp_color{190, 215, 255};
constexpr Color firelight{255, 200, 140};
constexpr Color town_glow{120, 140, 200};
constexpr float widest_slice = 12; // Degrees. A wider beam is a fan of slices.

void draw_pool(const DrawContext& context, Vec2 centre, float radius, Color color,
               float decoration = 0.01F) {
    constexpr float soft_edge = 1.08F; // The middle of the image's soft edge is at `radius`.
    context.list.add(Picture{.image = context.look.images.light_pool,
                             .position = centre,
                             .size = Vec2{radius, radius} * 2 * soft_edge,
                             .tint = color,
                             .blend = Blend::add,
                             .detail = {256, 256},
                             .decoration = decoration});
}

void draw_beam(const DrawContext& context, Vec2 from, float heading, const Light& light) {
    const float slices = std::ceil(light.arc / widest_slice);
    const float arc = light.arc / slices;
    const Vec2 half = direction_of(arc / 2);
    const float spread = 2 * half.x / -half.y; // The width gained for each unit of length.
    for (int slice = 0; slice < whole(slices); ++slice) {
        const Vec2 way =
            direction_of(heading + arc * (static_cast<float>(slice) + 0.5F) - light.arc / 2);
        const auto add = [&](float width, float at_lamp, float at_end) {
            context.list.add(Stroke{from, from + way * light.reach, 0, light.color.faded(at_lamp),
                                    spread * light.reach * width, light.color.faded(at_end),
                                    Blend::add, width < 1 ? 0.6F : 0});
        };
        add(1, 0.2F, 0.06F);
        if (slices == 1) {
            add(0.72F, 0.12F, 0.012F);
            add(0.36F, 0.14F, 0);
        }
    }
    context.glow(from, {64, 64}, light.color.faded(0.7F));
}

void draw_low_glow(const DrawContext& context, float height) {
    constexpr int bands = 22;
    const Mode& mode = context.world.mode();
    height = std::min(height, mode.ground);
    for (int band = 0; height > 0 && band < bands; ++band) {
        const float share = static_cast<float>(band) / bands;
        context.list.add(Panel{{Vec2{0, mode.ground - height * (1 - share)} - context.list.offset,
                                {mode.field.x, height / bands}},
                               town_glow.faded(0.02F + 0.17F * std::sqrt(share))});
    }
}

} // namespace

void draw_lights(const DrawContext& context) {
    const auto* darkness = context.world.mode_part<Darkness>();
    if (darkness == nullptr) {
        return;
    }
    draw_low_glow(context, darkness->glow);
    // Pools add up, so where there are many each is fainter, and the sky never washes out.
    float lit_area = 0;
    context.world.entities.each<Light>(Without<Inert>{}, [&](const Light& light) {
        lit_area += light.arc >= 360 ? light.reach * light.reach : 0;
    });
    const Vec2 field = context.world.mode().field;
    const float strength = std::min(1.0F, field.x * field.y / 6 / std::max(lit_area, 1.0F));
    context.world.entities.each_in_order<Light, Transform>(
        Without<Inert>{}, [&](const Light& light, const Transform& transform) {
            if (light.arc >= 360) {
                draw_pool(context, context.position(transform), light.reach,
                          light.color.faded(0.22F * strength));
            } else {
                draw_beam(context, context.position(transform), context.rotation(transform), light);
            }
        });
}

void draw_blast_light(const DrawContext& context, const Fireballs& fireballs) {
    const auto* darkness = context.world.mode_part<Darkness>();
    if (darkness == nullptr) {
        return;
    }
    context.world.entities.each<Blast, Transform>(
        [&](const Blast& blast, const Transform& transform) {
            const float reach = mix(blast.previous_reach, blast.reach, context.blend);
            // The light swells and dies with the blast, and is weak where much has burnt, so that
            // it never flashes.
            const float strength = clamp01(reach / std::max(blast.radius, 1.0F)) *
                                   fireballs.glare().vigour_at(transform.position) *
                                   context.flash_strength();
            draw_pool(context, context.position(transform), reach + darkness->blast_light,
                      firelight.faded(0.17F * strength), 0.6F);
        });
}

void draw_lamp(const DrawContext& context, Vec2 aim) {
    if (const auto* darkness = context.world.mode_part<Darkness>();
        darkness != nullptr && darkness->lamp > 0) {
        draw_pool(context, aim, darkness->lamp, lamp_color.faded(0.24F));
    }
}

} // namespace flakfall::view
