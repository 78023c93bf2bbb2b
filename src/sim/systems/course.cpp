#include "core/angle.hpp"
#include "sim/actions/aim.hpp"
#include "sim/components/entry.hpp"
#include "sim/components/gravity.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void course_system(World& world) {
    world.entities.each_in_order<Course, Gravity, Transform>(
        Without<Inert>{},
        [&](Entity entity, Course& course, const Gravity& gravity, Transform& transform) {
            if (course.is_rising && transform.position.y <= course.turn_height) {
                course.is_rising = false;
                course.from = transform.position;
                aim_at(world, entity, course.target);
            } else if (course.is_rising) {
                transform.rotation = heading_of(Vec2{gravity.slope, 1} * -1);
            }
        });
}

} // namespace flakfall
