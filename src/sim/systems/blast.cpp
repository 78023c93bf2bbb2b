#include "sim/actions/blasts.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void catch_in_blast(World& world, Entity victim, Side side, Entity entity, Vec2 centre) {
    const auto* blast = world.entities.try_get<Blast>(entity);
    if (blast != nullptr && side != blast->side && !world.entities.has<Inert>(victim) &&
        record_hit(world, entity, victim)) {
        strike(world, victim, blast->damage,
               cause_of(world, entity, blast->side == Side::player ? blast->chain : 0), centre);
    }
}

} // namespace

void blast_system(World& world) {
    CircleGrid<Entity>& blasts = world.grid;
    blasts.clear();
    world.entities.each_in_order<Transform, Blast>(
        Without<Inert>{}, [&](Entity entity, const Transform& transform, Blast& blast) {
            if (++blast.ticks >= blast_life(blast)) {
                remove_entity(world, entity);
                return;
            }
            blast.previous_reach = blast.reach;
            blast.reach = blast_reach(blast, blast.ticks) * transform.full_scale();
            blasts.add({transform.position, blast.reach}, entity);
        });
    if (blasts.empty()) {
        return;
    }
    blasts.sort_into_cells();
    const Mode mode = world.mode();
    world.entities.each<Transform, Hitbox>([&](Entity victim, const Transform& path,
                                               const Hitbox& hitbox) {
        if (world.checks > mode.most_checks ||
            (hitbox.side == Side::enemy && mode.shelters(path.position))) {
            return;
        }
        const float radius = hit_radius(path, hitbox);
        blasts.for_each_near(path.previous_position, path.position, radius, [&](const auto& blast) {
            ++world.checks;
            if (first_touch(path.previous_position, path.position,
                            {blast.circle.centre, blast.circle.radius + radius})) {
                catch_in_blast(world, victim, hitbox.side, blast.item, blast.circle.centre);
            }
        });
    });
    afford_checks(world, 0);
}

} // namespace flakfall
