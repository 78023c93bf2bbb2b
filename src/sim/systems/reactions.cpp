#include "sim/actions/limits.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/actions/players.hpp"
#include "sim/actions/react.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/owner.hpp"
#include "sim/rules/rules.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

constexpr int checks_a_notice = 5;

void make_due(World& world, Entity entity, const Reaction& reaction, Entity other,
              const Event& event) {
    std::vector<DueReaction>& due = world.reactions.due;
    if (!world.runaway && afford_checks(world, checks_a_notice)) {
        due.push_back(
            {world.entities.serial(entity), entity, reaction.name, due.size(), other, event});
    }
}

/// Queues an entity's reactions to an event that happened to it, or that it caused.
void tell(World& world, Entity entity, const Event& event, bool is_its_doing, Entity other) {
    const auto* reactions = world.entities.try_get<Reactions>(entity);
    if (reactions == nullptr) {
        return;
    }
    for (const Reaction& reaction : reactions->entries) {
        const auto place = static_cast<std::size_t>(reaction.when);
        if (place > 0 && triggers()[place - 1].is_set_off_by(event.kind) &&
            triggers()[place - 1].is_its_doing == is_its_doing) {
            make_due(world, entity, reaction, other, event);
        }
    }
}

/// Queues every entity's reactions to an event that has no entity. A special reaches only its
/// player's entities, and those without an `Owner`.
void tell_everyone(World& world, Event event) {
    const bool has_place =
        event.kind == EventKind::special || event.kind == EventKind::power_up_began;
    event.where = has_place ? event.where : world.mode().field / 2;
    if (!afford_scan<Reactions>(world)) {
        return;
    }
    world.entities.each<Reactions>(Without<Inert>{}, [&](Entity entity, const Reactions&) {
        if (event.kind != EventKind::special || !world.entities.has<Owner>(entity) ||
            player_of(world, entity) == event.amount) {
            tell(world, entity, event, false, {});
        }
    });
}

void notice(World& world, const Event& event) {
    if (event.entity == Entity{}) {
        tell_everyone(world, event);
        return;
    }
    const Cause& by = event.by;
    // A killing blow sets off the victim's `died`, and not its `damaged` too.
    if (event.kind != EventKind::damaged ||
        (world.entities.alive(event.entity) && !world.entities.has<Dead>(event.entity))) {
        tell(world, event.entity, event, false,
             world.entities.alive(by.attacker) || by.source == Entity{} ? by.attacker : by.source);
        tell(world, world.director, event, false, event.entity);
    }
    tell(world, by.attacker, event, true, event.entity);
    if (by.source != by.attacker) {
        tell(world, by.source, event, true, event.entity);
    }
    if (by.chain > 0 && by.attacker != world.director && by.source != world.director) {
        tell(world, world.director, event, true, event.entity);
    }
}

void count_periods(World& world) {
    world.entities.each<Reactions>(Without<Inert>{}, [&](Entity entity, Reactions& reactions) {
        for (Reaction& reaction : reactions.entries) {
            if (reaction.every > 0 && ++reaction.ticks >= to_ticks(reaction.every)) {
                reaction.ticks = 0;
                make_due(world, entity, reaction, {}, {.where = world.mode().field / 2});
            }
        }
    });
}

bool is_in_its_sky(const World& world, const DueReaction& due, Sky sky) {
    const bool is_period = due.event.entity == Entity{} && due.event.kind == Event{}.kind;
    const Vec2 where =
        is_period && due.entity != world.director ? world.position_of(due.entity) : due.event.where;
    return sky == Sky::any || (sky == Sky::low) == (where.y >= world.mode().skyline);
}

bool conditions_hold(World& world, const DueReaction& due, Reaction& reaction) {
    const auto* health = world.entities.try_get<Health>(due.entity);
    const Name other_prefab =
        due.other == due.event.entity ? due.event.prefab : due.event.by.prefab;
    if ((reaction.once && reaction.times > 0) || due.event.by.chain < reaction.chain ||
        !is_in_its_sky(world, due, reaction.sky) ||
        (reaction.player != 0 && due.event.kind == EventKind::special &&
         due.event.amount != reaction.player - 1) ||
        (reaction.direct && due.event.by.depth > 0) ||
        (reaction.below > 0 &&
         (health == nullptr || 100.0 * health->current >= double{reaction.below} * health->max)) ||
        (reaction.with_status && !has_status(world, due.entity, reaction.with_status)) ||
        (reaction.other_status && !has_status(world, due.other, reaction.other_status)) ||
        (reaction.other_prefab && reaction.other_prefab != other_prefab) ||
        ++reaction.chances < reaction.nth) {
        return false;
    }
    reaction.chances = 0;
    return reaction.chance >= 100 || random_of(world, due.entity).chance(reaction.chance / 100);
}

void run_due(World& world) {
    std::ranges::sort(world.reactions.due, [&](const DueReaction& a, const DueReaction& b) {
        if (a.id != b.id || a.name == b.name) {
            return std::pair{a.id, a.order} < std::pair{b.id, b.order};
        }
        const NameBook& names = world.rules->names;
        return std::pair{names.spell(a.name), a.name} < std::pair{names.spell(b.name), b.name};
    });
    Surroundings surroundings{world};
    for (const DueReaction& due : world.reactions.due) {
        auto* reactions = world.entities.try_get<Reactions>(due.entity);
        Reaction* reaction =
            reactions != nullptr ? find_named(reactions->entries, due.name) : nullptr;
        if (reaction != nullptr && !world.runaway && conditions_hold(world, due, *reaction)) {
            reaction->times = std::min(reaction->times, 999'999'999) + 1;
            react(world, surroundings, due, Reaction{*reaction});
        }
    }
    world.reactions.due.clear();
}

} // namespace

void reactions_system(World& world) {
    ReactionQueue& queue = world.reactions;
    world.entities.each<Departing>([](Departing& departing) { departing.has_had_its_say = true; });
    if (world.entities.count<Reactions>() > 0) {
        for (const std::vector<Event>* events : {&queue.unheard, &world.events}) {
            for (const Event& event : *events) {
                notice(world, event);
            }
        }
        count_periods(world);
    }
    queue.unheard.clear();
    queue.heard = world.events.size();
    run_due(world);
    world.entities.each<Departing>([&](Entity entity, const Departing& departing) {
        if (departing.has_had_its_say) {
            world.entities.destroy(entity);
        }
    });
}

} // namespace flakfall
