#include "sim/components/path.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

/// Moves `point` along the path for one tick, passing each of the path's points once at most.
Vec2 advance_along(Path& path, Vec2 point) {
    float left = path.speed * tick_seconds;
    for (std::size_t leg = 0; leg < path.points.size(); ++leg) {
        if (path.then == PathEnd::repeat && path.next >= std::ssize(path.points)) {
            path.next = 0;
        }
        if (path.next >= std::ssize(path.points)) {
            break;
        }
        const Vec2 goal = path.points[static_cast<std::size_t>(path.next)];
        const float gap = distance(point, goal);
        point = move_toward(point, goal, left);
        if (left -= gap; left < 0) {
            break;
        }
        ++path.next;
    }
    return point;
}

} // namespace

void path_system(World& world) {
    world.entities.each_in_order<Path, Transform>(
        Without<Inert>{}, [&](Entity entity, Path& path, Transform& transform) {
            // `children_system` has just reset a child to its offset, so add the way travelled
            // again.
            if (const auto* parent = world.entities.try_get<Parent>(entity);
                parent != nullptr && world.entities.has<Transform>(parent->entity)) {
                transform.position += path.offset;
            }
            const Vec2 from = path.on_field ? transform.position : path.offset;
            const Vec2 travel = advance_along(path, from) - from;
            path.offset += travel;
            transform.position += travel;
            move_children(world, entity);
            if (path.then == PathEnd::remove && path.next >= std::ssize(path.points)) {
                remove_entity(world, entity);
            }
        });
}

} // namespace flakfall
