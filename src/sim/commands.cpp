#include "sim/commands.hpp"

#include "sim/actions/places.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void carry_out(World& world, const SpawnCommand& command) {
    spawn(world, command.prefab, command.position);
}

void carry_out(World& world, const ReloadCommand& command) {
    const Mode before = world.mode();
    world.rules = command.rules;
    refresh(world);
    Mode& mode = *world.entities.stored<Mode>(world.director);
    mode.field = before.field;
    mode.ground = before.ground;
    settle_place(world);
}

void carry_out(World& world, const GoOnCommand& /*command*/) {
    if (world.outcome == Outcome::won) {
        world.outcome = Outcome::playing;
    }
}

Entity entity_with(const World& world, Serial id) {
    Entity found = id == world.entities.serial(world.director) ? world.director : Entity{};
    world.entities.each<Origin>([&](Entity entity, const Origin&) {
        found = world.entities.serial(entity) == id ? entity : found;
    });
    return found;
}

/// Turns an edit of health into the usual commands, so that it kills or revives like any other.
void follow_health(World& world, Entity entity) {
    auto* health = world.entities.try_get<Health>(entity);
    if (health == nullptr || health->max == 0) {
        return;
    }
    health->current = std::min(health->current, health->max);
    const bool dead = world.entities.has<Dead>(entity);
    if (dead && health->current > 0) {
        world.entities.ensure<Revive>(entity).health = health->current;
    } else if (!dead && health->current == 0) {
        health->current = 1;
        world.entities.ensure<Damage>(entity).amount = 1;
    }
}

void carry_out(World& world, const EditCommand& command) {
    const ComponentType& type = *command.type;
    const Entity entity = entity_with(world, command.id);
    void* component = type.edit(world.entities, entity);
    void* record = component != nullptr ? type.record(component, command.entry) : nullptr;
    if (record == nullptr) {
        return;
    }
    auto rules = std::make_shared<Rules>(*world.rules);
    rules->names.add_all(command.spellings);
    world.rules = std::move(rules);
    const Part before = Part{type, component};
    command.field->set(record, command.value);
    if (type.settle && command.field->is_setting()) {
        type.settle(before.data(), component);
    }
    if (auto* transform = world.entities.try_get<Transform>(entity)) {
        transform->previous_position = transform->position;
        transform->previous_rotation = transform->rotation;
    }
    follow_health(world, entity);
    refresh_children(world);
}

void carry_out(World& world, const SwitchCommand& command) {
    const Entity entity = entity_with(world, command.id);
    if (command.type->stored(world.entities, entity) != nullptr) {
        command.type->switch_to(world.entities, entity, command.on);
    }
}

} // namespace

void apply_commands(World& world, std::span<const Command> commands) {
    for (const Command& command : commands) {
        std::visit([&](const auto& order) { carry_out(world, order); }, command);
        play_state_system(world);
    }
}

} // namespace flakfall
