#include "sim/actions/nearby.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"

namespace flakfall {

template <typename Measure>
void Surroundings::search(Vec2 from, Vec2 to, float margin, Side side, Entity except,
                          Measure measure) {
    const EntityManager& entities = world_.entities;
    if (!std::exchange(has_places_, true)) {
        world_.grid.clear();
        entities.each<Transform, Hitbox>(
            Without<Inert>{}, [&](Entity entity, const Transform& transform, const Hitbox& hitbox) {
                world_.grid.add({transform.position, hit_radius(transform, hitbox)}, entity);
            });
        world_.grid.sort_into_cells();
    }
    world_.nearby.clear();
    if (!afford_checks(world_, 0)) {
        return;
    }
    world_.grid.for_each_near(from, to, margin, [&](const auto& body) {
        ++world_.checks;
        const std::optional<float> how_far = measure(body.circle);
        const auto* hitbox = how_far ? entities.try_get<Hitbox>(body.item) : nullptr;
        if (hitbox != nullptr && hitbox->side == side && body.item != except &&
            !entities.has<Inert>(body.item)) {
            world_.nearby.push_back({*how_far, entities.serial(body.item), body.item});
        }
    });
    afford_checks(world_, 0);
}

/// The grid may give one entity several times.
std::span<const Nearby> Surroundings::first(std::size_t most) {
    std::vector<Nearby>& found = world_.nearby;
    std::ranges::sort(found, {}, [](const Nearby& one) { return std::pair{one.distance, one.id}; });
    const auto is_same = [](const Nearby& a, const Nearby& b) { return a.id == b.id; };
    found.erase(std::unique(found.begin(), found.end(), is_same), found.end());
    return {found.data(), std::min(found.size(), most)};
}

std::span<const Nearby> Surroundings::around(Circle circle, Side side, Entity except,
                                             std::size_t most) {
    search(circle.centre, circle.centre, circle.radius, side, except, [&](const Circle& body) {
        const float gap = distance(circle.centre, body.centre);
        return gap <= circle.radius ? std::optional{gap} : std::nullopt;
    });
    return first(most);
}

std::span<const Nearby> Surroundings::along(Vec2 from, Vec2 to, float margin, Side side,
                                            Entity except) {
    search(from, to, margin, side, except, [&](const Circle& body) {
        return first_touch(from, to, {body.centre, body.radius + margin});
    });
    return first(world_.nearby.size());
}

} // namespace flakfall
