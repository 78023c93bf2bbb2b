#include "view/effects/fire_bodies.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace flakfall::view {
namespace {

enum class Band : std::size_t { edge, body, heart, core };

/// The rim is rings that step from the edge's colour to the heart's, and so seem to glow.
struct RimStep {
    float inset;   ///< In widths of the rim.
    float of_edge; ///< The share of the edge's colour.
};

constexpr std::array rim_steps{RimStep{0, 1}, RimStep{0.2F, 0.5F}, RimStep{0.5F, 0.14F}};
constexpr float least_inset = 2;
constexpr float heart_radius = 0.56F;
constexpr float core_radius = 0.3F;

Color color_of(const FireBody& fire, Band band) {
    return tinted(
        fire.look->bands[std::min(static_cast<std::size_t>(band), fire.look->bands.size() - 1)],
        fire.tint);
}

float rim_width(const FireBody& fire) {
    return std::min(3 + fire.radius * 0.17F, 20.0F);
}

void add_blob(DrawList& list, const FireBody& fire, float radius, Color color, float turn) {
    constexpr float smallest_radius = 3;
    if (radius > smallest_radius) {
        list.add(Blob{fire.centre, radius, color, fire.rotation + turn, fire.look->shape,
                      radius < fire.radius});
    }
}

} // namespace

void draw_fire_bodies(DrawList& list, std::vector<FireBody> bodies) {
    std::erase_if(bodies, [](const FireBody& fire) {
        return fire.look == nullptr || fire.look->bands.empty();
    });
    std::ranges::stable_sort(bodies, {}, [](const FireBody& fire) { return fire.look->name; });
    for (const RimStep step : rim_steps) {
        for (const FireBody& fire : bodies) {
            // An edge that has dimmed has one colour, and a thin one has room for only two.
            if (step.inset > 0 && (fire.edge == 0 || step.inset * rim_width(fire) < least_inset)) {
                continue;
            }
            add_blob(list, fire, fire.radius - step.inset * rim_width(fire),
                     mix(color_of(fire, Band::heart), color_of(fire, Band::edge),
                         step.of_edge * fire.edge),
                     0);
        }
    }
    for (auto first = bodies.begin(); first != bodies.end();) {
        const auto end = std::find_if(first, bodies.end(), [&](const FireBody& fire) {
            return fire.look->name != first->look->name;
        });
        const std::span alike{first, end};
        const float half_a_repeat = 180 / static_cast<float>(first->look->shape.repeats);
        for (const FireBody& fire : alike) {
            add_blob(list, fire, fire.radius - rim_width(fire), color_of(fire, Band::body), 0);
        }
        for (const FireBody& fire : alike) {
            add_blob(list, fire, fire.radius * heart_radius * fire.heart,
                     color_of(fire, Band::heart), half_a_repeat);
        }
        for (const FireBody& fire : alike) {
            add_blob(list, fire, fire.radius * core_radius * fire.heart,
                     mix(color_of(fire, Band::body), color_of(fire, Band::core), fire.core), 0);
        }
        first = end;
    }
}

} // namespace flakfall::view
