#include "sim/actions/light.hpp"

#include "core/angle.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/children.hpp"

#include <cmath>

namespace flakfall {

bool is_lit(const World& world, Vec2 point) {
    const auto* darkness = world.mode_part<Darkness>();
    if (darkness == nullptr || point.y >= world.mode().ground - darkness->glow) {
        return true;
    }
    bool lit = false;
    for (int player = 0; player < world.sides(); ++player) {
        lit = lit || distance(point, aim_of(world, player)) < darkness->lamp;
    }
    world.entities.each<Blast, Transform>([&](const Blast& blast, const Transform& transform) {
        lit = lit || distance(point, transform.position) < blast.reach + darkness->blast_light;
    });
    world.entities.each<Light, Transform>(
        Without<Inert>{}, [&](const Light& light, const Transform& transform) {
            const Vec2 way = point - transform.position;
            lit = lit ||
                  (length(way) < light.reach &&
                   (light.arc >= 360 ||
                    std::abs(turn_between(transform.rotation, heading_of(way))) < light.arc / 2));
        });
    return lit;
}

float visibility_of(const World& world, Entity entity) {
    if (const auto* seen = world.entities.try_get<Seen>(entity)) {
        return seen->share;
    }
    const auto* parent = world.entities.try_get<Parent>(entity);
    return parent != nullptr ? visibility_of(world, parent->entity) : 1;
}

} // namespace flakfall
