#include "sim/actions/hierarchy.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void make_inert(World& world, Entity entity) {
    world.entities.ensure<Inert>(entity);
    for_each_child(world, entity, [&](Entity child) { make_inert(world, child); });
}

void wake(World& world, Entity entity) {
    if (!world.entities.has<Dead>(entity)) {
        world.entities.remove<Inert>(entity);
        for_each_child(world, entity, [&](Entity child) { wake(world, child); });
    }
}

void revive(World& world, Entity entity, Health& health, const Revive& revive) {
    health.current = std::min(std::max(revive.health, 1), health.max);
    world.entities.remove<Dead>(entity);
    wake(world, entity);
    world.entities.add(entity, Revived{world.report(EventKind::revived, entity).where});
}

void heal(World& world, Entity entity, Health& health, const Heal& heal) {
    const int gained = std::min(heal.amount, health.max - health.current);
    if (gained > 0) {
        health.current += gained;
        world.report(EventKind::healed, entity).amount = gained;
    }
}

void hurt(World& world, Entity entity, Health& health, const Damage& damage) {
    const int lost = std::min(damage.amount, health.current);
    const Vec2 where = world.position_of(entity);
    const auto report = [&](EventKind kind) {
        Event& event = world.report(kind, entity);
        event.amount = lost;
        event.by = damage.by;
    };
    health.current -= lost;
    world.entities.ensure<Damaged>(entity) = {lost, where, damage.by};
    report(EventKind::damaged);
    if (health.current == 0) {
        world.entities.add(entity, Dead{});
        world.entities.add(entity, Died{where, damage.by});
        make_inert(world, entity);
        report(EventKind::died);
    }
}

} // namespace

void health_system(World& world) {
    EntityManager& entities = world.entities;
    entities.each_in_order<Revive, Health, Dead>(
        [&](Entity entity, const Revive& command, Health& health, Dead&) {
            revive(world, entity, health, command);
        });
    entities.each_in_order<Heal, Health>(Without<Dead>{},
                                         [&](Entity entity, const Heal& command, Health& health) {
                                             heal(world, entity, health, command);
                                         });
    entities.each_in_order<Damage, Health>(
        Without<Dead>{}, [&](Entity entity, const Damage& command, Health& health) {
            if (health.max > 0) {
                hurt(world, entity, health, command);
            }
        });
    entities.remove_all<Revive>();
    entities.remove_all<Heal>();
    entities.remove_all<Damage>();
}

} // namespace flakfall
