#include "sim/actions/land.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/children.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/components/path.hpp"
#include "sim/systems/systems.hpp"

#include <cmath>
#include <optional>

namespace flakfall {
namespace {

void stop_shots(World& world) {
    world.entities.each_in_order<Flight, Transform>(
        Without<Inert>{}, [&](Entity entity, const Flight& flight, Transform& path) {
            const std::optional<Vec2> stop =
                afford_scan<Land>(world)
                    ? where_land_stops(world, path.previous_position, path.position)
                    : std::nullopt;
            if (stop) {
                const auto* fuse = world.entities.try_get<Fuse>(entity);
                path.position = *stop;
                world.entities.ensure<Burst>(entity) = {
                    flight.bursts_into || fuse == nullptr ? flight.bursts_into : fuse->bursts_into,
                    *stop};
            }
        });
}

/// A flier that is kept above land counts its path's next point as reached once it is over it.
void pass_buried_point(World& world, Entity entity, float x, float radius) {
    auto* path = world.entities.try_get<Path>(entity);
    if (path != nullptr && path->on_field && path->next < std::ssize(path->points) &&
        std::abs(path->points[static_cast<std::size_t>(path->next)].x - x) <= radius) {
        ++path->next;
    }
}

/// Keeps each enemy that flies above the land that it crosses, where guns can reach it. Land that
/// reaches the top of the field has no above, and is flown in front of.
void lift_fliers(World& world) {
    world.entities.each_in_order<Hitbox, Transform>(
        Without<Inert, Gravity, Flight, Parent>{},
        [&](Entity entity, const Hitbox& hitbox, Transform& transform) {
            if (hitbox.side != Side::enemy || !afford_scan<Land>(world)) {
                return;
            }
            const float radius = hitbox.radius * transform.full_scale();
            const Vec2 belly = transform.position + Vec2{0, radius};
            world.entities.each<Land>(Without<Inert>{}, [&](const Land& land) {
                if (land.bounds.corner.y > 0 && is_inside(land, belly)) {
                    const Vec2 above{belly.x, land.bounds.corner.y - 1};
                    transform.position.y =
                        where_land_stops(world, above, belly).value_or(belly).y - radius;
                    move_children(world, entity);
                    pass_buried_point(world, entity, transform.position.x, radius);
                }
            });
        });
}

} // namespace

void land_system(World& world) {
    if (world.entities.count<Land>() > 0) {
        stop_shots(world);
        lift_fliers(world);
    }
}

} // namespace flakfall
