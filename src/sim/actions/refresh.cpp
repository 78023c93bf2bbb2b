#include "sim/actions/refresh.hpp"

#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/children.hpp"
#include "sim/components/statuses.hpp"
#include "sim/rules/ruleset_hooks.hpp"
#include "sim/systems/systems.hpp"

#include <utility>

namespace flakfall {
namespace {

void rewrite_record(const Fields& fields, const void* before, const void* after, void* live) {
    for (const Field& field : fields) {
        if (field.is_setting() && (before == nullptr || field.get(before) != field.get(after))) {
            field.set(live, field.get(after));
        }
    }
}

/// Writes only what differs between the two parts, so that edits to one entity survive.
void rewrite(World& world, Entity entity, const Part& before, const Part& after, void* live) {
    const ComponentType& type = *after.type;
    const Part untouched = Part{type, live};
    for (const Name name : type.record_names(before.data())) {
        if (type.record(after.data(), name) == nullptr) {
            type.entries->erase(live, name);
        }
    }
    for (const Name name : type.record_names(after.data())) {
        if (void* record = type.entries ? type.entries->ensure(live, name) : live) {
            rewrite_record(type.fields, type.record(before.data(), name),
                           type.record(after.data(), name), record);
        } else {
            stop_for_lack_of_room(world, entity, {&type, name});
        }
    }
    if (type.settle) {
        type.settle(untouched.data(), live);
    }
}

void refresh_entity(World& world, Entity entity, const Blueprint& before, const Blueprint& after) {
    for (const Part& part : before.parts) {
        if (after.find(*part.type) == nullptr) {
            part.type->remove(world.entities, entity);
        }
    }
    for (const Part& part : after.parts) {
        const Part* old_part = before.find(*part.type);
        void* live = part.type->edit(world.entities, entity);
        if (old_part == nullptr && live == nullptr) {
            add_part(world, entity, part);
        } else if (live != nullptr && (old_part == nullptr || !old_part->has_bytes_of(part))) {
            rewrite(world, entity, old_part != nullptr ? *old_part : Part::defaults_of(*part.type),
                    part, live);
        }
    }
    if (after.left_out.type != nullptr) {
        stop_for_lack_of_room(world, entity, after.left_out);
    }
}

Altered with_statuses(const World& world, Entity entity, const Blueprint& prefab) {
    Altered altered{.blueprint = prefab};
    const auto* statuses = world.entities.try_get<Statuses>(entity);
    for (const HeldStatus& held :
         statuses != nullptr ? std::span{statuses->entries} : std::span<const HeldStatus>{}) {
        altered.names.push_back(held.name);
        if (const Status* status = find_named(world.rules->statuses, held.name)) {
            apply(status->overrides, altered.blueprint);
            altered.stunned = altered.stunned || status->stuns;
        }
    }
    return altered;
}

bool is_listed(const World& world, Entity entity, const Parent& parent) {
    const auto* children = world.entities.stored<Children>(parent.entity);
    return children != nullptr && std::ranges::any_of(children->entries, [&](const Child& child) {
               return child.entity == entity && child.spawned_as == child.prefab;
           });
}

} // namespace

void refresh_children(World& world) {
    world.entities.each_in_order<Parent>([&](Entity entity, const Parent& parent) {
        if (!is_listed(world, entity, parent)) {
            remove_entity(world, entity);
        }
    });
    world.entities.each_in_order<Children>(
        [&](Entity entity, Children&) { spawn_children(world, entity); });
}

const ModeRules* mode_rules(const World& world) {
    return find_named(world.rules->modes, world.setup.mode);
}

Blueprints blueprints_in_force(const World& world) {
    const ModeRules* mode = mode_rules(world);
    if (mode == nullptr) {
        return {world.blueprints->mode, world.rules->prefabs};
    }
    Blueprints blueprints{mode->director, world.rules->prefabs};
    apply(mode->overrides, 1, blueprints);
    apply_named(world.rules->difficulties, world.setup.difficulty, 1, blueprints);
    Name chosen = world.setup.place;
    for (const RulesetHooks& ruleset : ruleset_hooks()) {
        if (ruleset.apply_overrides != nullptr) {
            ruleset.apply_overrides(world, blueprints);
        }
        if (const Name wanted =
                ruleset.choose_place != nullptr ? ruleset.choose_place(world) : Name{}) {
            chosen = wanted;
        }
    }
    if (const Place* place = find_named(world.rules->places,
                                        chosen ? chosen : blueprints.mode.find<Mode>()->place)) {
        apply_place(*place, blueprints);
    }

    return blueprints;
}

void refresh_alone(World& world, Entity entity, const Blueprints& before) {
    const Name name = world.prefab_of(entity);
    const Blueprint* old_prefab = find_named(before.prefabs, name);
    const Blueprint* new_prefab = world.prefab(name);
    auto* altered = world.entities.try_get<Altered>(entity);
    if (old_prefab == nullptr || new_prefab == nullptr) {
        return;
    }
    if (altered == nullptr) {
        refresh_entity(world, entity, *old_prefab, *new_prefab);
        return;
    }
    const Altered was = std::exchange(*altered, {});
    Altered now = with_statuses(world, entity, *new_prefab);
    refresh_entity(world, entity, was.names.empty() ? *old_prefab : was.blueprint, now.blueprint);
    if (now.names.empty()) {
        world.entities.remove<Altered>(entity);
    } else {
        world.entities.get<Altered>(entity) = std::move(now);
    }
}

void refresh(World& world) {
    const std::shared_ptr<const Blueprints> before = world.blueprints;
    world.blueprints = std::make_shared<Blueprints>(blueprints_in_force(world));
    refresh_entity(world, world.director, before->mode, world.blueprints->mode);
    world.entities.each<Origin>(
        [&](Entity entity, const Origin&) { refresh_alone(world, entity, *before); });
    refresh_children(world);
    play_state_system(world);
}

} // namespace flakfall
