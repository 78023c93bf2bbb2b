#include "sim/components/lone_gun.hpp"

#include "sim/actions/players.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"

#include <cmath>

namespace flakfall {
namespace {

void keep_lone_gun_loaded(World& world, int player) {
    const auto off_middle = [&](Entity entity) {
        return std::abs(world.position_of(entity).x - world.mode().field.x / 2);
    };
    Entity lone;
    world.entities.each_in_order<Turret>(Without<Inert>{}, [&](Entity entity, const Turret&) {
        if (player_of(world, entity) == player &&
            (lone == Entity{} || off_middle(entity) < off_middle(lone))) {
            lone = entity;
        }
    });
    Turret* fullest = nullptr;
    world.entities.each_in_order<Turret>(Without<Inert>{}, [&](Entity entity, Turret& turret) {
        if (player_of(world, entity) == player && entity != lone) {
            world.entities.ensure<InReserve>(entity);
            fullest =
                fullest == nullptr || turret.ammo_left > fullest->ammo_left ? &turret : fullest;
        }
    });
    if (fullest != nullptr && fullest->ammo_left > 0) {
        auto& gun = world.entities.get<Turret>(lone);
        const int moved = gun.ammo_left < gun.ammo ? 1 : 0;
        gun.ammo_left += moved;
        fullest->ammo_left -= moved;
    }
}

} // namespace

void lone_gun_system(World& world) {
    world.entities.remove_all<InReserve>();
    for (int player = 0; world.mode_part<LoneGun>() != nullptr && player < world.sides();
         ++player) {
        keep_lone_gun_loaded(world, player);
    }
}

} // namespace flakfall
