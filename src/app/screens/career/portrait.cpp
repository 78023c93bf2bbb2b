#include "app/screens/career/portrait.hpp"

#include "core/angle.hpp"
#include "sim/components/children.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/sprite.hpp"
#include "sim/components/tow.hpp"

#include <algorithm>

namespace flakfall::app {

ui::Portrait prefab_portrait(const Rules& rules, const Blueprint& prefab) {
    constexpr float coil = 30; // Degrees from one towed link to the next.
    std::vector<std::pair<int, Picture>> layers;
    const auto add = [&](const Blueprint& part, Vec2 place, float rotation) {
        if (const auto* sprite = part.find<Sprite>()) {
            layers.emplace_back(sprite->layer, Picture{.image = sprite->image,
                                                       .position = place,
                                                       .size = sprite->size,
                                                       .pivot = sprite->pivot,
                                                       .rotation = rotation,
                                                       .tint = sprite->tint,
                                                       .animation = sprite->animation,
                                                       .hard_edges = sprite->hard_edges});
        }
    };
    add(prefab, {}, 0);
    Vec2 link{};
    float heading = 0;
    const auto* children = prefab.find<Children>();
    for (const Child& child : children != nullptr ? children->entries : Children{}.entries) {
        const Blueprint* part = find_named(rules.prefabs, child.prefab);
        if (const Tow* tow = part != nullptr ? part->find<Tow>() : nullptr) {
            link = link - direction_of(heading + coil / 2) * tow->distance;
            add(*part, link, heading += coil);
        } else if (part != nullptr) {
            add(*part, child.offset, 0);
        }
    }
    std::ranges::stable_sort(layers, {}, &std::pair<int, Picture>::first);
    ui::Portrait portrait;
    for (const auto& [layer, picture] : layers) {
        portrait.push_back(picture);
    }
    // A full-circle guard is left out, as it would hide the prefab.
    if (const auto* guard = prefab.find<Guard>();
        guard != nullptr && guard->image && guard->arc < 360) {
        portrait.push_back({.image = guard->image,
                            .position = guard->offset,
                            .size = guard->size,
                            .tint = guard->tint});
    }
    return portrait;
}

} // namespace flakfall::app
