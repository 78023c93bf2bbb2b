#include "sim/actions/nearby.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"

#include <algorithm>
#include <utility>

namespace flakfall {

bool Surroundings::begin_search(Noted needed) {
    // A grid of all centres serves both kinds of search, so that they can alternate cheaply.
    needed = needed == Noted::centres && noted_ == Noted::all_centres ? noted_ : needed;
    if (std::exchange(noted_, needed) != needed) {
        const EntityManager& entities = world_.entities;
        world_.grid.clear();
        if (needed == Noted::all_centres) {
            entities.each<Transform>(Without<Inert>{},
                                     [&](Entity entity, const Transform& transform) {
                                         world_.grid.add({transform.position, 0}, entity);
                                     });
        } else {
            entities.each<Transform, Hitbox>(
                Without<Inert>{},
                [&](Entity entity, const Transform& transform, const Hitbox& hitbox) {
                    world_.grid.add({transform.position,
                                     needed == Noted::centres ? 0 : hit_radius(transform, hitbox)},
                                    entity);
                });
        }
        world_.grid.sort_into_cells(1);
    }
    world_.nearby.clear();
    return afford_checks(world_, 0);
}

bool Surroundings::qualifies(Entity entity, Side side, Entity except) const {
    const auto* hitbox = world_.entities.try_get<Hitbox>(entity);
    return hitbox != nullptr && hitbox->side == side && entity != except &&
           !world_.entities.has<Inert>(entity) &&
           (side == Side::player || !world_.mode().shelters(world_.position_of(entity)));
}

void Surroundings::keep(Entity entity, float distance, std::size_t most) {
    std::vector<Nearby>& found = world_.nearby;
    const Serial id = world_.entities.serial(entity);
    const auto place =
        std::ranges::lower_bound(found, std::pair{distance, id}, {}, [](const Nearby& one) {
            return std::pair{one.distance, one.id};
        });
    if (place == found.end() || place->id != id) {
        found.insert(place, {distance, id, entity});
        found.resize(std::min(found.size(), most));
    }
}

template <typename Qualifies>
std::span<const Nearby> Surroundings::nearest(Noted needed, Circle circle, std::size_t most,
                                              Qualifies is_wanted) {
    if (begin_search(needed)) {
        float reach = circle.radius;
        world_.grid.for_each_near(circle.centre, circle.centre, reach, [&](const auto& body) {
            ++world_.checks;
            const float gap = distance(circle.centre, body.circle.centre);
            if (gap <= reach && is_wanted(body.item)) {
                keep(body.item, gap, most);
                reach = world_.nearby.size() == most ? world_.nearby.back().distance : reach;
            }
        });
        afford_checks(world_, 0);
    }
    return world_.nearby;
}

std::span<const Nearby> Surroundings::around(Circle circle, Side side, Entity except,
                                             std::size_t most) {
    return nearest(Noted::centres, circle, most,
                   [&](Entity entity) { return qualifies(entity, side, except); });
}

std::span<const Nearby> Surroundings::around(Circle circle, Name prefab, Entity except,
                                             std::size_t most) {
    return nearest(Noted::all_centres, circle, most, [&](Entity entity) {
        const auto* hitbox = world_.entities.try_get<Hitbox>(entity);
        return world_.prefab_of(entity) == prefab &&
               (hitbox != nullptr ? qualifies(entity, hitbox->side, except)
                                  : entity != except && !world_.entities.has<Inert>(entity));
    });
}

std::span<const Nearby> Surroundings::along(Vec2 from, Vec2 to, float margin, Side side,
                                            Entity except) {
    if (begin_search(Noted::hitboxes)) {
        world_.grid.for_each_near(from, to, margin, [&](const auto& body) {
            ++world_.checks;
            const auto share =
                first_touch(from, to, {body.circle.centre, body.circle.radius + margin});
            if (share && qualifies(body.item, side, except)) {
                keep(body.item, *share, most_found);
            }
        });
        afford_checks(world_, 0);
    }
    return world_.nearby;
}

} // namespace flakfall
