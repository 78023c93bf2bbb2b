#pragma once

#include "sim/actions/spawn.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/components/target.hpp"
#include "sim/step.hpp"

#include <doctest/doctest.h>

namespace flakfall {

template <typename Action>
void repeat(int times, Action action) {
    for (int done = 0; done < times; ++done) {
        action();
    }
}

/// Steps with the same aim and nothing pressed.
inline void run(World& world, int ticks) {
    repeat(ticks, [&] { step(world, Input::aiming_at(world.input.players[0].aim())); });
}

inline Entity place(World& world, std::string_view prefab, Vec2 position) {
    REQUIRE_MESSAGE(world.prefab(Name{prefab}) != nullptr, prefab);
    return spawn(world, Name{prefab}, position);
}

inline void click(World& world, Vec2 aim) {
    Input input = Input::aiming_at(aim);
    input.players[0].best_turret = true;
    step(world, input);
}

inline int count_events(const World& world, EventKind kind) {
    return static_cast<int>(std::ranges::count(world.events, kind, &Event::kind));
}

/// The entities of one prefab, oldest first.
inline std::vector<Entity> all_of(const World& world, std::string_view prefab) {
    std::vector<Entity> found;
    world.entities.each_in_order<Origin>([&](Entity entity, const Origin& origin) {
        if (origin.prefab == Name{prefab}) {
            found.push_back(entity);
        }
    });
    return found;
}

template <typename... Components>
Blueprint blueprint(std::string_view name, const Components&... components) {
    Blueprint result{Name{name}};
    ((result.ensure<Components>() = components), ...);
    return result;
}

inline World world_with(std::vector<Blueprint> prefabs) {
    World world;
    world.blueprints = std::make_shared<Blueprints>(Blueprints{{}, std::move(prefabs)});
    return world;
}

inline bool all_is_finite(const World& world) {
    bool finite = true;
    world.entities.each<Transform>([&](const Transform& transform) {
        finite = finite && std::isfinite(transform.position.x + transform.position.y +
                                         transform.rotation + transform.full_scale());
    });
    return finite;
}

inline bool near(Vec2 a, Vec2 b) {
    return distance(a, b) < 0.01F;
}

/// Runs up to and including the first tick with an event of `kind`, and returns the ticks run.
inline int run_until(World& world, EventKind kind) {
    for (int ticks = 1; ticks <= 20'000; ++ticks) {
        run(world, 1);
        if (count_events(world, kind) > 0) {
            return ticks;
        }
    }
    FAIL("the event never came");
    return 0;
}

/// Something to shoot at, which stands still.
inline Entity add_enemy(World& world, Vec2 position, int health = 10, float radius = 5) {
    return world.entities.create(Transform{position}, Hitbox{radius}, Health{health, health});
}

/// The damage that is waiting for the Health system to apply it.
inline int damage_due(const World& world, Entity entity) {
    const auto* damage = world.entities.try_get<Damage>(entity);
    return damage != nullptr ? damage->amount : 0;
}

inline int health_of(const World& world, Entity entity) {
    return world.entities.get<Health>(entity).current;
}

/// The total health that all turrets and cities have lost.
inline int health_lost(const World& world) {
    int lost = 0;
    world.entities.each<Target, Health>(
        [&](const Target&, const Health& health) { lost += health.max - health.current; });
    return lost;
}

} // namespace flakfall
