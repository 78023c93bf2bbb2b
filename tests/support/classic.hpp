#pragma once

#include "sim/actions/aim.hpp"
#include "sim/actions/damage.hpp"
#include "sim/classic/barrage.hpp"
#include "sim/classic/rounds.hpp"
#include "sim/components/city.hpp"
#include "support/loading.hpp"

namespace flakfall {

/// A field position from arcade coordinates, whose y points up.
inline Vec2 up(float x, float y) {
    return {x, 230 - y};
}

inline RoundPhase phase_of(const World& world) {
    return world.mode_part<Rounds>()->phase;
}

inline void run_to(World& world, RoundPhase phase) {
    for (int ticks = 0; ticks < 30'000 && phase_of(world) != phase; ++ticks) {
        run(world, 1);
    }
    REQUIRE((phase_of(world) == phase));
}

/// A game of Classic whose siren has just ended.
inline World classic(Setup setup = {}, std::string_view toml = "") {
    static const auto stock = load().content;
    setup.mode = setup.mode ? setup.mode : Name{"classic"};
    World world = new_game((toml.empty() ? stock : content_of(toml))->rules, setup);
    run_to(world, RoundPhase::attack);
    return world;
}

/// A wave that launches nothing and does not end, for trying one thing at a time.
inline World quiet_classic(int wave = 1) {
    World world = classic({.wave = wave});
    world.entities.get<Barrage>(world.director).most_attackers = 0;
    return world;
}

inline void fire(World& world, int silo, Vec2 aim) {
    Input input = Input::aiming_at(aim);
    input.players[0].fire_turret(silo);
    step(world, input);
}

inline Entity attacker(World& world, std::string_view prefab, Vec2 from, Vec2 target) {
    const Entity entity = spawn(world, Name{prefab}, from);
    aim_at(world, entity, target);
    return entity;
}

inline int cities_standing(const World& world) {
    return world.entities.count<City>(Without<Inert>{});
}

/// Deals 1 damage, due on the next tick, to everything with a hitbox, as if a blast had caught it.
inline void shoot_everything(World& world) {
    world.entities.each<Hitbox>(
        [&](Entity entity, Hitbox&) { deal_damage(world, entity, 1, {.chain = 1}); });
}

} // namespace flakfall
