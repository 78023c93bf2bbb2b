#include "sim/siege/gifts.hpp"

#include "sim/actions/fire.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/city.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace flakfall {
namespace {

int health_given(const Gift& gift, const Health& health) {
    return static_cast<int>(std::ceil(static_cast<float>(health.max) * gift.health / 100));
}

Entity ruin_to_rebuild(const World& world, Sites sites, std::optional<Vec2> wanted = {}) {
    Entity chosen;
    float nearest = std::numeric_limits<float>::max();
    world.entities.each_in_order<Dead, Health>(
        [&](Entity entity, const Dead&, const Health& health) {
            const float away =
                std::abs(world.position_of(entity).x - wanted.value_or(world.mode().field / 2).x);
            if (health.remains && is_among(world, entity, sites) && away < nearest) {
                nearest = away;
                chosen = entity;
            }
        });
    return chosen;
}

} // namespace

void grant(World& world, const Gift& gift, Vec2 where, std::optional<Vec2> ruin_near) {
    world.entities.each<Health>(Without<Inert>{}, [&](Entity entity, const Health& health) {
        if (is_among(world, entity, gift.repairs)) {
            world.entities.ensure<Heal>(entity).amount += health_given(gift, health);
        }
    });
    if (const Entity ruin = ruin_to_rebuild(world, gift.rebuilds, ruin_near);
        world.entities.alive(ruin)) {
        world.entities.ensure<Revive>(ruin).health =
            health_given(gift, world.entities.get<Health>(ruin));
    }
    if (gift.refills) {
        refill_turrets(world);
    }
    spawn(world, gift.spawn, where);
}

float need_for(const World& world, const Gift& gift) {
    const float share = gift.health / 100;
    const bool rebuilds = gift.rebuilds != Sites::none;
    if (rebuilds && !world.entities.alive(ruin_to_rebuild(world, gift.rebuilds))) {
        return 0;
    }
    float need = rebuilds ? share : 0;
    world.entities.each_in_order<Health>(
        Without<Inert>{}, [&](Entity entity, const Health& health) {
            need += is_among(world, entity, gift.repairs) ? std::min(1 - health.share(), share) : 0;
        });
    return need;
}

bool is_among(const World& world, Entity entity, Sites sites) {
    const bool turrets = sites == Sites::turrets || sites == Sites::all;
    const bool cities = sites == Sites::cities || sites == Sites::all;
    return (turrets && world.entities.has<Turret>(entity)) ||
           (cities && world.entities.has<City>(entity));
}

} // namespace flakfall
