#include "sim/actions/damage.hpp"

#include "core/angle.hpp"
#include "sim/components/guard.hpp"

namespace flakfall {
namespace {

constexpr int most_damage = 1'000'000'000; // Keeps a sum of requests within an int.

} // namespace

Cause cause_of(const World& world, Entity attacker, int chain) {
    return {world.entities.serial(attacker), world.prefab_of(attacker), chain};
}

void deal_damage(World& world, Entity victim, int amount, const Cause& by) {
    if (amount <= 0 || !world.entities.has<Health>(victim)) {
        return;
    }
    auto& damage = world.entities.ensure<Damage>(victim);
    if (damage.amount == 0 || by.chain > damage.by.chain ||
        (by.chain == damage.by.chain && by.id < damage.by.id)) {
        damage.by = by;
    }
    damage.amount = std::min(damage.amount + amount, most_damage);
}

bool deflects(const World& world, Entity entity, Vec2 from) {
    const auto* guard = world.entities.try_get<Guard>(entity);
    const auto* transform = world.entities.try_get<Transform>(entity);
    return guard != nullptr && transform != nullptr && guard->raised && guard->arc > 0 &&
           std::abs(turn_between(transform->rotation, heading_of(from - transform->position))) <=
               guard->arc / 2;
}

void strike(World& world, Entity victim, int amount, const Cause& by, Vec2 from) {
    if (deflects(world, victim, from)) {
        world.report(EventKind::deflected, victim);
    } else {
        deal_damage(world, victim, amount, by);
    }
}

bool is_doomed(const World& world, Entity entity) {
    const auto* damage = world.entities.try_get<Damage>(entity);
    const auto* health = world.entities.try_get<Health>(entity);
    return damage != nullptr && health != nullptr && health->max > 0 &&
           damage->amount >= health->current;
}

} // namespace flakfall
