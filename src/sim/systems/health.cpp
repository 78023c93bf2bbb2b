#include "sim/actions/damage.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/commands.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void revive(World& world, Entity entity, Health& health, const Revive& revive) {
    if (!world.entities.has<Dead>(entity)) {
        return;
    }
    health.current = std::min(std::max(revive.health, 1), health.max);
    world.entities.remove<Dead>(entity);
    wake(world, entity);
    world.entities.add(entity, Revived{world.report(EventKind::revived, entity).where});
}

void heal(World& world, Entity entity, Health& health, const Heal& heal) {
    const int gained = std::min(heal.amount, health.max - health.current);
    if (gained > 0 && !world.entities.has<Dead>(entity)) {
        health.current += gained;
        Event& event = world.report(EventKind::healed, entity);
        event.amount = gained;
        event.by = heal.by;
    }
}

void hurt(World& world, Entity entity, Health& health, const Damage& damage) {
    if (health.max <= 0 || health.takes == 0 || health.current <= health.floor ||
        world.entities.has<Dead>(entity)) {
        return;
    }
    const int lost = std::min(damage_taken(health, damage.amount), health.current - health.floor);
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

/// Carries out every command of one class, and removes them.
template <typename Command>
void consume(World& world, void (*carry_out)(World&, Entity, Health&, const Command&)) {
    world.entities.each_in_order<Command, Health>(
        [&](Entity entity, const Command& command, Health& health) {
            carry_out(world, entity, health, command);
        });
    world.entities.remove_all<Command>();
}

} // namespace

void health_system(World& world) {
    consume<Revive>(world, revive);
    consume<Heal>(world, heal);
    consume<Damage>(world, hurt);
}

} // namespace flakfall
