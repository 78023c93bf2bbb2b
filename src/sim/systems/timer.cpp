#include "sim/components/timer.hpp"

#include "sim/actions/group.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void timer_system(World& world) {
    world.entities.each_in_order<Timer>(Without<Inert>{}, [&](Entity entity, Timer& timer) {
        if (++timer.ticks < to_ticks(timer.seconds)) {
            return;
        }
        release_group(world, entity, {timer.spawn, timer.count, Pattern::row},
                      world.position_of(entity));
        switch (timer.then) {
        case TimerEnd::stop: world.entities.remove<Timer>(entity); break;
        case TimerEnd::remove: remove_entity(world, entity); break;
        case TimerEnd::repeat: timer.ticks = 0; break;
        }
    });
}

} // namespace flakfall
