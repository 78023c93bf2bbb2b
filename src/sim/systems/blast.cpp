#include "core/shapes.hpp"
#include "sim/combat.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void harm_victims(World& world, Entity entity, Vec2 centre, const Blast& blast) {
    const Cause cause = cause_of(world, entity, blast.side == Side::player ? blast.chain : 0);
    world.entities.each<Transform, Hitbox>(
        Without<Inert>{}, [&](Entity victim, const Transform& transform, const Hitbox& hitbox) {
            const Circle lethal{centre, blast.reach + hit_radius(transform, hitbox)};
            if (hitbox.side != blast.side &&
                first_touch(transform.previous_position, transform.position, lethal) &&
                record_hit(world, entity, victim)) {
                strike(world, victim, blast.damage, cause, centre);
            }
        });
}

} // namespace

void blast_system(World& world) {
    world.entities.each_in_order<Transform, Blast>(
        Without<Inert>{}, [&](Entity entity, const Transform& transform, Blast& blast) {
            if (++blast.ticks >= blast_life(blast)) {
                end_blast(world, entity);
                return;
            }
            blast.previous_reach = blast.reach;
            blast.reach = blast_reach(blast, blast.ticks) * transform.full_scale();
            harm_victims(world, entity, transform.position, blast);
        });
}

} // namespace flakfall
