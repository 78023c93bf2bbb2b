#include "sim/state_hash.hpp"

#include "sim/components/blast.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {

std::uint64_t state_hash(const World& world) {
    Hash hash;
    hash.add_whole(world.tick).add_whole(world.wave).add_whole(world.score);
    hash.add_whole(world.outcome).add_whole(world.play_state().threats_to_come);
    world.entities.each_in_order<Transform>([&](Entity entity, const Transform& transform) {
        hash.add_whole(world.entities.serial(entity)).add_whole(world.prefab_of(entity).id());
        hash.add_number(transform.position.x).add_number(transform.position.y);
        hash.add_number(transform.rotation);
        if (const auto* health = world.entities.try_get<Health>(entity)) {
            hash.add_whole(health->current);
        }
        if (const auto* turret = world.entities.try_get<Turret>(entity)) {
            hash.add_whole(turret->ammo_left);
        }
        if (const auto* blast = world.entities.try_get<Blast>(entity)) {
            hash.add_number(blast->reach);
        }
    });
    return hash.value();
}

} // namespace flakfall
