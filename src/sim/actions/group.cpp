#include "sim/actions/group.hpp"

#include "core/angle.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/threat.hpp"

namespace flakfall {
namespace {

/// A member's direction from the group's centre, and its distance in units of `spread`.
std::pair<Vec2, float> place_in(World& world, Entity source, const Group& group, int number) {
    const auto count = static_cast<float>(group.count);
    if (group.pattern == Pattern::ring) {
        return {direction_of(360 * static_cast<float>(number) / count), 1.0F};
    }
    if (group.pattern == Pattern::scatter) {
        Random& random = random_of(world, source);
        const Vec2 way = direction_of(random.between(0, 360));
        return {way, std::sqrt(random.share())};
    }
    return {{1, 0}, (static_cast<float>(2 * number + 1) - count) / 2};
}

} // namespace

void release_group(World& world, Entity source, const Group& group, Vec2 where,
                   const std::optional<Credit>& credit) {
    const bool is_shot = group.pattern == Pattern::shot;
    for (int number = 0; group.prefab && number < group.count; ++number) {
        const auto [way, spreads] = place_in(world, source, group, number);
        const Vec2 place = where + way * (spreads * group.spread);
        const Vec2 origin = world.entities.has<Transform>(source)
                                ? world.position_of(source)
                                : Vec2{place.x, world.mode().ground};
        const Entity made = release(world, source, group.prefab, is_shot ? origin : place);
        if (!credit || !world.entities.alive(made)) {
            continue;
        }
        if (!world.entities.has<Threat>(made)) {
            give_credit(world, made, *credit);
        }
        const bool flies = world.entities.has<Flight>(made) ||
                           trait_of(world, made, &ComponentTraits::ballistics) != nullptr;
        if (flies) {
            const Vec2 outward = group.pattern == Pattern::row ? direction_of(0) : way;
            send_toward(world, made, is_shot ? place : place + outward * group.flies);
        } else if (is_shot) {
            aim_at(world, made, place);
        }
    }
}

} // namespace flakfall
