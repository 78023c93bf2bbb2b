#include "sim/actions/blasts.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/systems/systems.hpp"

#include <array>

namespace flakfall {
namespace {

void catch_in_blast(World& world, Entity victim, Side side, Entity entity, Vec2 centre) {
    const auto* blast = world.entities.try_get<Blast>(entity);
    if (blast != nullptr && side != blast->side && record_hit(world, entity, victim)) {
        strike(world, victim, blast->damage,
               cause_of(world, entity, blast->side == Side::player ? blast->chain : 0), centre);
    }
}

} // namespace

void blast_system(World& world) {
    CircleGrid<Entity>& blasts = world.grid;
    blasts.clear();
    std::array<bool, 2> is_harmed{}; // By side.
    world.entities.each_in_order<Transform, Blast>(
        Without<Inert>{}, [&](Entity entity, const Transform& transform, Blast& blast) {
            if (++blast.ticks >= blast_life(blast)) {
                remove_entity(world, entity);
                return;
            }
            blast.previous_reach = blast.reach;
            blast.reach = blast_reach(blast, blast.ticks) * transform.full_scale();
            blasts.add({transform.position, blast.reach}, entity);
            is_harmed[blast.side == Side::player ? 1 : 0] = true;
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
        const auto can_be_caught = [&](std::uint32_t blasts_near) {
            const bool can = is_harmed[hitbox.side == Side::player ? 0 : 1] &&
                             !world.entities.has<Inert>(victim);
            // The checks count all the same, so that a game runs away where its replay says.
            world.checks += can ? 0 : blasts_near;
            return can;
        };
        blasts.for_each_near_if(
            path.previous_position, path.position, radius, can_be_caught, [&](const auto& blast) {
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
