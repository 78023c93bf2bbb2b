#include "sim/actions/aim.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/wave_plan.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void enter(Waves& waves, WavePhase phase) {
    waves.phase = phase;
    waves.ticks = 0;
    waves.quiet_ticks = 0;
}

bool sky_is_empty(const World& world) {
    bool empty = true;
    world.entities.each<Threat, Transform>(
        Without<Inert>{}, [&](const Threat&, const Transform& transform) {
            empty = empty && transform.position.y >= world.mode().ground;
        });
    return empty;
}

void open_wave(World& world, Waves& waves, int number) {
    world.wave = number;

    refresh(world);
    bring_back_children(world);
    world.launches = plan_wave(world, waves);
    world.report(EventKind::wave_began);
    enter(waves, WavePhase::opening);
}

void clear_wave(World& world, Waves& waves) {
    Event& event = world.report(EventKind::wave_cleared);
    if (auto* tally = world.entities.try_get<Tally>(world.director)) {
        tally->shots = ammo_left(world);
        tally->cities = world.entities.count<City>(Without<Inert>{});
        event.amount = tally->bonus();
        world.score += event.amount;
    }

    for (ActivePowerUp& active : world.power_ups) {
        active.ticks_left = 0;
    }
    enter(waves, WavePhase::tally);
}

void end_tally(World& world, Waves& waves) {
    if (auto* upgrades = world.entities.try_get<Upgrades>(world.director)) {
        draw_offers(world, *upgrades);
    }
    enter(waves, WavePhase::choice);
    if (const auto* victory = world.rule<Victory>();
        victory != nullptr && victory->wave == world.wave) {
        world.outcome = Outcome::won;
        world.report(EventKind::game_won);
    }
}

/// Whether the choice is over: there was none, or a player has picked or declined.
bool take_pick(World& world) {
    const std::span<const Name> offers = world.offers();
    for (const PlayerInput& player : world.input.players) {
        if (player.pick == PlayerInput::decline) {
            return true;
        }
        if (player.pick >= 1 && player.pick <= offers.size()) {
            take_upgrade(world, offers[player.pick - 1U]);
            return true;
        }
    }
    return offers.empty();
}

void attack(World& world, Waves& waves) {
    waves.quiet_ticks = sky_is_empty(world) ? waves.quiet_ticks + 1 : 0;
    if (world.launches.empty()) {
        if (waves.quiet_ticks > to_ticks(waves.calm)) {
            clear_wave(world, waves);
        }
        return;
    }
    if (waves.quiet_ticks > to_ticks(waves.lull)) {
        waves.ticks = std::max(waves.ticks, world.launches.back().tick);
    }
    while (!world.launches.empty() && world.launches.back().tick <= waves.ticks) {
        launch(world, waves, world.launches.back());
        world.launches.pop_back();
    }
}

} // namespace

void waves_system(World& world) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    world.entities.each<Waves>([&](Waves& waves) {
        ++waves.ticks;
        switch (waves.phase) {
        case WavePhase::waiting: open_wave(world, waves, std::max(world.wave, 1)); break;
        case WavePhase::opening:
            if (waves.ticks >= to_ticks(waves.opening)) {
                enter(waves, WavePhase::attack);
            }
            break;
        case WavePhase::attack: attack(world, waves); break;
        case WavePhase::tally:
            if (waves.ticks >= to_ticks(waves.break_seconds)) {
                end_tally(world, waves);
            }
            break;
        case WavePhase::choice:
            if (take_pick(world)) {
                open_wave(world, waves, world.wave + 1);
                refill_turrets(world);
            }
            break;
        }
    });
}

} // namespace flakfall
