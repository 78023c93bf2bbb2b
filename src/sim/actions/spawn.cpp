#include "sim/actions/spawn.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/statuses.hpp"
#include "sim/controllers/controller.hpp"

namespace flakfall {
namespace {

Entity spawn_alone(World& world, Name prefab, Vec2 position) {
    const Blueprint* blueprint = world.runaway ? nullptr : world.prefab(prefab);
    if (blueprint == nullptr) {
        return {};
    }
    if (world.entities.size() >= static_cast<std::size_t>(world.mode().most_entities)) {
        stop_runaway(world);
        return {};
    }
    const Entity entity = world.entities.create(Origin{prefab, world.tick});
    for (const Part& part : blueprint->parts) {
        add_part(world, entity, part);
    }
    if (blueprint->left_out.type != nullptr) {
        stop_for_lack_of_room(world, entity, blueprint->left_out);
    }
    auto& transform = world.entities.ensure<Transform>(entity);
    transform.position = position;
    transform.previous_position = position;
    transform.previous_rotation = transform.rotation;

    world.report(EventKind::spawned, entity);
    return entity;
}

/// Overrides can make a prefab its own descendant, which the loader cannot always foresee.
bool descends_from(const World& world, Entity entity, Name prefab) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    return world.prefab_of(entity) == prefab ||
           (parent != nullptr && descends_from(world, parent->entity, prefab));
}

} // namespace

Entity spawn(World& world, Name prefab, Vec2 position) {
    const Entity entity = spawn_alone(world, prefab, position);
    spawn_children(world, entity);
    return entity;
}

void add_part(World& world, Entity entity, const Part& part) {
    void* component = part.type->add(world.entities, entity, part.data());
    if (part.type->begin) {
        part.type->begin(component);
    }
}

void spawn_children(World& world, Entity parent) {
    auto* children = world.entities.stored<Children>(parent);
    if (children == nullptr) {
        return;
    }
    for (Child& child : children->entries) {
        if (child.spawned_as == child.prefab) {
            continue;
        }
        if (descends_from(world, parent, child.prefab)) {
            world.runaway = child.prefab;
            return;
        }
        child.spawned_as = child.prefab;
        child.entity = spawn_alone(world, child.prefab, place_of(world, parent, child));
        if (world.entities.alive(child.entity)) {
            world.entities.add(child.entity, Parent{parent});
            if (world.entities.has<Inert>(parent)) {
                world.entities.add<Inert>(child.entity);
            }
            snap_children(world, parent);
            spawn_children(world, child.entity);
        }
    }
}

void bring_back_children(World& world) {
    world.entities.each_in_order<Children>([&](Entity parent, Children& children) {
        for (Child& child : children.entries) {
            if (child.returns && !world.entities.alive(child.entity)) {
                child.spawned_as = {};
            }
        }
        spawn_children(world, parent);
    });
}

void remove_entity(World& world, Entity entity) {
    if (world.entities.has<Departing>(entity)) {
        return;
    }
    notify(world, entity, &Controller::on_removal);
    for_each_child(world, entity, [&](Entity child) { remove_entity(world, child); });
    if (world.entities.has<Reactions>(entity) || world.entities.has<Statuses>(entity)) {
        world.entities.add(entity, Departing{});
        world.entities.ensure<Inert>(entity);
    } else {
        world.entities.destroy(entity);
    }
}

} // namespace flakfall
