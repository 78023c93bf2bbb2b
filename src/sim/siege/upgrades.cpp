#include "sim/siege/upgrades.hpp"

#include "sim/actions/fire.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/actions/spawn.hpp"

namespace flakfall {
namespace {

constexpr std::uint64_t first_offer_stream = std::uint64_t{1} << 32; // Waves use those below.

int health_given(const Gift& gift, const Health& health) {
    return static_cast<int>(std::ceil(static_cast<float>(health.max) * gift.health / 100));
}

Entity ruin_to_rebuild(const World& world, Sites sites) {
    Entity chosen;
    float nearest = std::numeric_limits<float>::max();
    world.entities.each_in_order<Dead, Health>([&](Entity entity, const Dead&,
                                                   const Health& health) {
        const float from_middle = std::abs(world.position_of(entity).x - world.mode().field.x / 2);
        if (health.remains && is_among(world, entity, sites) && from_middle < nearest) {
            nearest = from_middle;
            chosen = entity;
        }
    });
    return chosen;
}

void grant(World& world, const Gift& gift, Vec2 where) {
    world.entities.each<Health>(Without<Inert>{}, [&](Entity entity, const Health& health) {
        if (is_among(world, entity, gift.repairs)) {
            world.entities.ensure<Heal>(entity).amount += health_given(gift, health);
        }
    });
    if (const Entity ruin = ruin_to_rebuild(world, gift.rebuilds); world.entities.alive(ruin)) {
        world.entities.ensure<Revive>(ruin).health =
            health_given(gift, world.entities.get<Health>(ruin));
    }
    if (gift.refills) {
        refill_turrets(world);
    }
    spawn(world, gift.spawn, where);
}

/// 0 for an upgrade that cannot be offered now. A repair is likelier the more it would mend.
float chance_of(const World& world, const Upgrade& upgrade) {
    const bool exhausted = upgrade.levels > 0 && level_of(world, upgrade.name) >= upgrade.levels;
    if (exhausted || world.wave < upgrade.from) {
        return 0;
    }
    return upgrade.weight * (upgrade.gift.mends() ? need_for(world, upgrade.gift) : 1);
}

} // namespace

bool is_among(const World& world, Entity entity, Sites sites) {
    const bool turrets = sites == Sites::turrets || sites == Sites::all;
    const bool cities = sites == Sites::cities || sites == Sites::all;
    return (turrets && world.entities.has<Turret>(entity)) ||
           (cities && world.entities.has<City>(entity));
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

int level_of(const World& world, Name upgrade) {
    const TakenUpgrade* taken = find_named(world.upgrades, upgrade);
    return taken != nullptr ? taken->level : 0;
}

void draw_offers(World& world, Upgrades& upgrades) {
    Random random{world.setup.seed, first_offer_stream + static_cast<std::uint64_t>(world.wave)};
    upgrades.offered = {};
    const auto draw = [&](float roll, bool mending) {
        return pick_by_weight(world.rules->upgrades, roll, [&](const Upgrade& upgrade) {
            const bool offered =
                std::ranges::find(upgrades.offered, upgrade.name) != upgrades.offered.end();
            return offered || upgrade.gift.mends() != mending ? 0 : chance_of(world, upgrade);
        });
    };
    for (int slot = 1; slot <= upgrades.offers; ++slot) {
        const float roll = random.share();
        const bool mending = slot == upgrades.offers && slot > 1;
        const Upgrade* upgrade = draw(roll, mending);
        upgrade = upgrade != nullptr ? upgrade : draw(roll, !mending);
        if (upgrade != nullptr) {
            upgrades.offered.push_back(upgrade->name);
        }
    }
}

void take_upgrade(World& world, Name name) {
    const Upgrade* upgrade = find_named(world.rules->upgrades, name);
    if (upgrade == nullptr) {
        return;
    }
    TakenUpgrade* taken = find_named(world.upgrades, name);
    ++(taken != nullptr ? *taken : world.upgrades.emplace_back(TakenUpgrade{name})).level;
    refresh(world);
    grant(world, upgrade->gift, world.mode().field / 2);
    world.report(EventKind::upgraded).subject = name;
}

void begin_power_up(World& world, Name name, Vec2 where) {
    const PowerUp* power_up = find_named(world.rules->power_ups, name);
    if (power_up == nullptr) {
        return;
    }
    if (const int ticks = to_ticks(power_up->seconds); ticks > 0) {
        std::erase_if(world.power_ups,
                      [&](const ActivePowerUp& active) { return active.name == name; });
        world.power_ups.push_back({name, ticks, ticks});
        refresh(world);
    }
    grant(world, power_up->gift, where);
    ++world.statistics.power_ups;
    Event& event = world.report(EventKind::power_up_began);
    event.subject = name;
    event.where = where;
}

} // namespace flakfall
