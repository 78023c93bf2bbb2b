#include "sim/components/tow.hpp"

#include "core/angle.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/components/children.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void tow_system(World& world) {
    if (world.entities.count<Tow>() == 0) {
        return;
    }
    world.entities.each<Children, Transform>([&](Entity parent, const Children&, Transform& head) {
        const Transform* ahead = &head;
        for_each_child(world, parent, [&](Entity child) {
            auto* tow = world.entities.try_get<Tow>(child);
            if (tow == nullptr) {
                return;
            }
            auto& link = world.entities.get<Transform>(child);
            link.previous_position = tow->place.value_or(link.position);
            link.position = move_toward(ahead->position, link.previous_position, tow->distance);
            link.rotation = heading_of(ahead->position - link.position);
            head.rotation = ahead == &head ? link.rotation : head.rotation;
            tow->place = link.position;
            move_children(world, child);
            ahead = &link;
        });
    });
}

} // namespace flakfall
