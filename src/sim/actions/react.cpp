#include "sim/actions/react.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/group.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/players.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/special.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/children.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/statuses.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {
namespace {

constexpr int checks_an_action = 10;

/// The cause of what a reaction does. A death or a kill adds a link to the chain that caused it. A
/// reaction that a status added is credited to whoever gave the status.
Cause cause_of_reaction(const World& world, const DueReaction& due) {
    const std::optional<Credit> of_status = credit_of_status(world, due.entity, due.name);
    const Credit own = of_status.value_or(credit_of(world, due.entity));
    const Cause& before = due.event.by;
    const int chain =
        before.chain + (before.chain > 0 && due.event.kind == EventKind::died ? 1 : 0);
    Cause cause = cause_of(world, due.entity, std::max(own.chain, chain));
    cause.source = chain > own.chain ? before.source : own.source;
    cause.depth = before.depth + 1;
    cause.prefab = of_status || due.entity == world.director ? due.name : cause.prefab;
    return cause;
}

bool is_sealed(const World& world, Entity entity) {
    const auto* guard = world.entities.try_get<Guard>(entity);
    return guard != nullptr && guard->sealed && guard->raised && guard->arc > 0;
}

Entity whom_of(const World& world, const DueReaction& due, const Reaction& reaction) {
    if (reaction.whom != Whom::parent) {
        return reaction.whom == Whom::other ? due.other : due.entity;
    }
    const auto* parent = world.entities.try_get<Parent>(due.entity);
    return parent != nullptr ? parent->entity : Entity{};
}

void jump_aside(World& world, Entity entity, Vec2 way) {
    auto* transform = world.entities.try_get<Transform>(entity);
    if (transform == nullptr || way == Vec2{}) {
        return;
    }
    const Mode& mode = world.mode();
    const Vec2 from = transform->position;
    const auto is_inside = [&](float x) { return x >= 0 && x <= mode.field.x; };
    way.x = !is_inside(from.x + way.x) && is_inside(from.x - way.x) ? -way.x : way.x;
    way.y = std::min(way.y, std::max(mode.ground - from.y, 0.0F));
    transform->position += way;
    transform->previous_position += way;
    snap_children(world, entity);
}

void give_supplies(World& world, const DueReaction& due, const Reaction& reaction, Entity target,
                   const Cause& cause) {
    if (auto* turret = world.entities.try_get<Turret>(target)) {
        turret->ammo_left = std::min(turret->ammo_left + reaction.ammo, turret->ammo);
    } else {
        give_shots(world, reaction.ammo);
    }
    world.statistics.earn(reaction.scrap);
    if (reaction.charge > 0) {
        const std::optional<Turns>& turns = world.play_state().turns;
        const Entity doer = due.event.by.chain > 0 ? due.event.by.source : cause.source;
        charge_special(world, turns ? turns->player : player_of(world, doer),
                       reaction.charge / 100);
    }
}

void act_on(World& world, const DueReaction& due, const Reaction& reaction, const Cause& cause,
            Entity target, Vec2 from, Vec2 where) {
    if (reaction.whom == Whom::parent || !is_sealed(world, target)) {
        deal_damage(world, target, reaction.damage, cause);
    }
    if (reaction.heal > 0 && world.entities.has<Health>(target)) {
        auto& heal = world.entities.ensure<Heal>(target);
        heal = {std::min(heal.amount + reaction.heal, world.entities.get<Health>(target).max),
                cause};
    }
    release_group(world, due.entity, reaction.group, where, Credit{cause.source, cause.chain});
    jump_aside(world, target, reaction.move);
    cure_status(world, target, reaction.cure);
    give_status(world, target, reaction.status, {cause.source, cause.chain});
    give_supplies(world, due, reaction, target, cause);
    if (reaction.ray.alpha > 0) {
        world.streaks.push_back(
            {from,
             target == due.entity && target != world.director ? world.position_of(target) : where,
             {reaction.ray}});
    }
    if (reaction.effect) {
        Event& event = world.report(EventKind::reacted, target);
        event.where = where;
        event.subject = reaction.effect;
    }
    if (reaction.remove && target != world.director) {
        remove_entity(world, target);
    }
}

} // namespace

void react(World& world, Surroundings& surroundings, const DueReaction& due,
           const Reaction& reaction) {
    const Cause cause = cause_of_reaction(world, due);
    if (cause.depth > world.mode().most_in_a_row && !world.runaway) {
        world.runaway =
            due.entity == world.director ? world.setup.mode : world.prefab_of(due.entity);
        world.reactions.looping = due.name;
    }
    const auto place_of = [&](Entity entity) {
        return world.entities.has<Transform>(entity) ? world.position_of(entity) : due.event.where;
    };
    const std::size_t events_before = world.events.size();
    const Entity chosen = whom_of(world, due, reaction);
    const Vec2 centre = place_of(chosen);
    const auto act = [&](Entity target, Vec2 from) {
        if (!world.runaway && afford_checks(world, checks_an_action)) {
            act_on(world, due, reaction, cause, target, from, place_of(target));
        }
    };
    if (const Reaction::Near& around = reaction.nearest; around.radius > 0) {
        const Circle circle{centre, around.radius};
        const auto most = static_cast<std::size_t>(around.most);
        for (const Nearby& one : around.prefab
                                     ? surroundings.around(circle, around.prefab, chosen, most)
                                     : surroundings.around(circle, around.side, chosen, most)) {
            act(one.entity, centre);
        }
    } else {
        act(chosen, place_of(due.entity));
    }
    for (Event& event : std::span{world.events}.subspan(events_before)) {
        event.by.depth = cause.depth;
    }
}

} // namespace flakfall
