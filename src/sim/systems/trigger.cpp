#include "sim/actions/fire.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/lone_gun.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void pull_trigger(World& world, Entity turret, Refusal refusal, Vec2 aim) {
    if (refusal == Refusal::none) {
        world.entities.ensure<Fire>(turret).target = aim;
        world.entities.ensure<LastShots>(world.director)
            .ticks[static_cast<std::size_t>(player_of(world, turret))] = world.tick;
        return;
    }
    Event& event = world.report(EventKind::refused, turret);
    event.where = aim;
    event.refusal = refusal;
}

Entity numbered_turret(const World& world, int player, int number) {
    Entity found;
    world.entities.each_in_order<Turret>([&](Entity entity, const Turret& turret) {
        if (turret.number == number && player_of(world, entity) == player) {
            found = entity;
        }
    });
    return found;
}

} // namespace

void trigger_system(World& world) {
    const std::optional<Turns>& turns = world.play_state().turns;
    for (int player = 0; player < most_players; ++player) {
        const PlayerInput& input = world.input.players[static_cast<std::size_t>(player)];
        const Vec2 aim = aim_of(world, player);
        // Players who take turns share the first player's turrets, and may share the controls too.
        const int owner = turns && turns->player == player ? 0 : player;
        if (input.best_turret && afford_scan<Shot>(world, world.entities.count<Turret>())) {
            const TurretChoice choice = best_turret(world, owner, aim);
            pull_trigger(world, choice.turret, choice.refusal, aim);
        }
        for (int bit = 0; bit < most_turrets && (input.turrets >> bit) != 0; ++bit) {
            if (((input.turrets >> bit) & 1U) != 0) {
                const Entity named = numbered_turret(world, owner, bit + 1);
                const Entity turret = world.entities.has<InReserve>(named)
                                          ? best_turret(world, owner, aim).turret
                                          : named;
                pull_trigger(world, turret, refusal_of(world, turret), aim);
            }
        }
        if (input.held && afford_scan<Shot>(world, world.entities.count<Turret>())) {
            const TurretChoice choice = best_turret(world, owner, aim, Firing::by_holding);
            if (choice.refusal == Refusal::none) {
                pull_trigger(world, choice.turret, choice.refusal, aim);
            }
        }
    }
}

} // namespace flakfall
