#include "sim/actions/abilities.hpp"

#include "sim/actions/group.hpp"
#include "sim/components/payload.hpp"
#include "sim/components/ray.hpp"

namespace flakfall {

Ability ability_of(const World& world, Entity entity, Name name) {
    const auto* abilities = world.entities.try_get<Abilities>(entity);
    const Ability* ability = abilities != nullptr ? find_named(abilities->entries, name) : nullptr;
    return ability != nullptr ? *ability : Ability{};
}

bool is_ready(const World& world, Entity entity, Name name) {
    const Ability ability = ability_of(world, entity, name);
    return ability.waited >= to_ticks(ability.used ? ability.rest : ability.delay);
}

void start_rest(World& world, Entity entity, Name name) {
    auto* abilities = world.entities.try_get<Abilities>(entity);
    if (Ability* ability = abilities != nullptr ? find_named(abilities->entries, name) : nullptr) {
        ability->waited = 0;
        ability->used = true;
    }
}

void begin_charge(World& world, Entity entity, Name name, Entity victim) {
    if (!world.entities.has<Charge>(entity)) {
        const int due = to_ticks(ability_of(world, entity, name).duration);
        world.entities.add(entity, Charge{name, 0, due, victim});
        world.report(EventKind::charging, entity);
    }
}

std::optional<Charge> advance_charge(World& world, Entity entity, Name name) {
    auto* charge = world.entities.try_get<Charge>(entity);
    if (charge == nullptr || charge->ability != name || charge->ticks++ < charge->due) {
        return std::nullopt;
    }
    const Charge finished = *charge;
    world.entities.remove<Charge>(entity);
    start_rest(world, entity, name);
    return finished;
}

void show_ray(World& world, Entity entity, Vec2 to, int ticks) {
    if (auto* ray = world.entities.try_get<Ray>(entity)) {
        ray->to = to;
        ray->ticks_left = ticks;
    }
}

void release_payload(World& world, Entity entity) {
    const Payload payload = world.entities.get<Payload>(entity);
    release_group(world, entity, {payload.prefab, payload.count, Pattern::row, payload.spacing},
                  world.position_of(entity));
    world.report(EventKind::fired, entity);
}

} // namespace flakfall
