#include "view/field/trails.hpp"

#include "sim/components/threat.hpp"

namespace flakfall::view {
namespace {

constexpr std::size_t most_corners = 96;
constexpr float shortest_leg = 6;
constexpr float straight_enough = 0.9995F; // The cosine of about 2 degrees.
constexpr float shortest_dash = 2;
constexpr float faintest_trail = 0.35F;

/// A straight segment of a trail. `behind` is the distance from the trail's head to its start.
struct TrailLeg {
    Vec2 from;
    Vec2 direction;
    float behind;
    float length;
};

void draw_stretch(const DrawContext& context, const Trail& trail, const TrailLeg& leg, Vec2 span,
                  float widen) {
    const auto strength = [&](float along) { return 1 - (leg.behind + along) / trail.length; };
    const auto width = [&](float along) {
        return trail.width * widen * mix(0.4F, 1, strength(along));
    };
    const auto color = [&](float along) {
        return trail.color.faded(strength(along) / (widen * 1.5F - 0.5F));
    };
    context.list.add(Stroke{leg.from + leg.direction * span.x, leg.from + leg.direction * span.y,
                            width(span.x), color(span.x), width(span.y), color(span.y), Blend::add,
                            widen > 1 ? 0.7F : 0});
}

void draw_leg(const DrawContext& context, const Trail& trail, const TrailLeg& leg) {
    if (trail.solid) {
        context.list.add(
            Stroke{leg.from, leg.from + leg.direction * leg.length, trail.width, trail.color});
        return;
    }
    draw_stretch(context, trail, leg, {0, leg.length}, 4);
    if (trail.dash < shortest_dash) {
        draw_stretch(context, trail, leg, {0, leg.length}, 1);
        return;
    }
    const float period = trail.dash * 1.6F;
    const float first = -std::fmod(leg.behind, period);
    for (int dash = 0; first + static_cast<float>(dash) * period < leg.length; ++dash) {
        const float begins = first + static_cast<float>(dash) * period;
        const Vec2 span{std::max(begins, 0.0F), std::min(begins + trail.dash, leg.length)};
        if (span.y > span.x) {
            draw_stretch(context, trail, leg, span, 1);
        }
    }
}

} // namespace

void Trails::Path::extend(Vec2 position) {
    const Vec2 leg = head - corners.back();
    if (length(leg) > shortest_leg && position != head &&
        dot(normalized(leg), normalized(position - head)) < straight_enough) {
        corners.push_back(head);
    }
    if (corners.size() > most_corners) {
        corners.erase(corners.begin());
    }
    previous_head = head;
    head = position;
}

void Trails::observe(const World& world, const Look& look, const Glare& glare, Recolor recolor) {
    const bool is_dark = world.mode_part<Darkness>() != nullptr;
    world.entities.each<Transform, Trail>(
        Without<Inert>{}, [&](Entity entity, const Transform& transform, const Trail& trail) {
            Path& path = paths_[world.entities.serial(entity)];
            if (path.corners.empty()) {
                path.head = transform.previous_position;
                path.corners.push_back(path.head);
            }
            // A threat's trail must always be plain to see.
            if (!world.entities.has<Threat>(entity)) {
                path.strength =
                    std::min(path.strength, mix(faintest_trail, 1, glare.vigour_at(path.head)));
            }
            path.trail = trail;
            path.trail.color = recolor(world, look, entity)
                                   .value_or(trail.color)
                                   .faded(trail.solid ? 1 : path.strength);
            if (is_dark) {
                path.trail.color = path.trail.color.faded(visibility_of(world, entity));
            }

            path.seen = world.tick;
            path.extend(transform.position);
        });
    std::erase_if(paths_, [&](const auto& entry) {
        return world.tick - entry.second.seen >
               (entry.second.trail.solid ? 0 : to_ticks(look.feel.trail_fade));
    });
}

void Trails::draw(const DrawContext& context) const {
    for (const auto& [serial, path] : paths_) {
        if (path.trail.color.alpha > 0) {
            draw_path(context, path);
        }
    }
}

void Trails::draw_path(const DrawContext& context, const Path& path) {
    const bool flying = path.seen == context.world.tick;
    Trail trail = path.trail;
    if (!flying) {
        const float left =
            clamp01(1 - context.seconds_since(path.seen) / context.look.feel.trail_fade);
        trail.color = trail.color.faded(left * left);
    }
    Vec2 from = flying ? mix(path.previous_head, path.head, context.blend) : path.head;
    float behind = 0;
    for (auto corner = path.corners.rbegin();
         corner != path.corners.rend() && behind < trail.length; ++corner) {
        const float length = std::min(distance(from, *corner), trail.length - behind);
        if (length > 0) {
            draw_leg(context, trail, {from, normalized(*corner - from), behind, length});
        }
        behind += length;
        from = *corner;
    }
}

} // namespace flakfall::view
