#include "sim/actions/damage.hpp"

#include "core/angle.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/children.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {
namespace {

constexpr int most_damage = 1'000'000'000; // Keeps a sum of requests within an int.

bool withstands_damage(const World& world, Entity entity) {
    const auto* health = world.entities.try_get<Health>(entity);
    return (health == nullptr || health->max <= 0 || health->takes == 0) &&
           world.entities.alive(entity) && !world.entities.has<Inert>(entity);
}

} // namespace

Cause cause_of(const World& world, Entity attacker, int chain) {
    const auto* credit = world.entities.try_get<Credit>(attacker);
    return {world.entities.serial(attacker),
            world.prefab_of(attacker),
            chain,
            0,
            attacker,
            credit != nullptr ? credit->source : attacker};
}

Credit credit_of(const World& world, Entity entity) {
    const EntityManager& entities = world.entities;
    const auto* given = entities.try_get<Credit>(entity);
    if (const auto* blast = entities.try_get<Blast>(entity)) {
        return {given != nullptr ? given->source : entity,
                blast->side == Side::player ? blast->chain : 0};
    }
    if (given != nullptr) {
        return *given;
    }
    if (const auto* parent = entities.try_get<Parent>(entity);
        parent != nullptr && !entities.has<Hitbox>(entity)) {
        return {entity, credit_of(world, parent->entity).chain};
    }
    const auto* hitbox = entities.try_get<Hitbox>(entity);
    const bool defends = entity == world.director || entities.has<Turret>(entity) ||
                         (hitbox != nullptr && hitbox->side == Side::player);
    return {entity, defends ? 1 : 0};
}

void give_credit(World& world, Entity made, const Credit& credit) {
    if (!world.entities.alive(made)) {
        return;
    }
    world.entities.ensure<Credit>(made) = credit;
    if (auto* blast = world.entities.try_get<Blast>(made)) {
        blast->chain = std::max(credit.chain, 1);
    }
}

Cause cause_for_side(const World& world, Entity weapon, Side side, int earlier_hits) {
    return cause_of(
        world, weapon,
        side == Side::player ? std::max(credit_of(world, weapon).chain, 1) + earlier_hits : 0);
}

int damage_taken(const Health& health, int amount) {
    return static_cast<int>(
        std::min<std::int64_t>((std::int64_t{amount} * health.takes + 99) / 100, most_damage));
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
        world.report(EventKind::deflected, victim).by =
            world.mode().reports_every_strike ? by : Cause{};
        return;
    }
    deal_damage(world, victim, amount, by);
    if (amount > 0 && withstands_damage(world, victim) && world.mode().reports_every_strike) {
        world.report(EventKind::withstood, victim).by = by;
    }
}

bool is_doomed(const World& world, Entity entity) {
    const auto* damage = world.entities.try_get<Damage>(entity);
    const auto* health = world.entities.try_get<Health>(entity);
    return damage != nullptr && health != nullptr && health->max > 0 && health->floor == 0 &&
           damage_taken(*health, damage->amount) >= health->current;
}

} // namespace flakfall
