#include "view/prefetch.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/scenery.hpp"
#include "sim/components/sprite.hpp"
#include "view/fireballs.hpp"

namespace flakfall {

std::vector<Picture> pictures_to_prefetch(const World& world, const Look& look) {
    std::vector<Picture> pictures = fire_sheets(look);
    World later = world;
    ++later.wave;
    const Blueprints next = blueprints_in_force(later);
    if (const auto* scenery = next.mode.find<Scenery>()) {
        pictures.push_back({.image = scenery->sky, .size = world.mode().field});
    }
    for (const Blueprint& prefab : world.blueprints->prefabs) {
        const auto* sprite = prefab.find<Sprite>();
        const auto* transform = prefab.find<Transform>();
        if (sprite == nullptr || transform == nullptr || prefab.find<Blast>() != nullptr) {
            continue;
        }
        const bool turns = prefab.find<Gravity>() != nullptr || prefab.find<Flight>() != nullptr ||
                           prefab.find<Barrel>() != nullptr;
        const auto add = [&](Name image) {
            Picture picture{.image = image,
                            .size = sprite->size * transform->scale,
                            .rotation = turns ? 1.0F : 0.0F,
                            .animation = image == sprite->image ? sprite->animation : Animation{}};
            pictures.push_back(picture);
            if (const PictureLook* varied = find_named(look.pictures, image)) {
                for (const Name variant : varied->variants) {
                    picture.image = variant;
                    pictures.push_back(picture);
                }
            }
        };
        add(sprite->image);
        add(sprite->ruin);
        std::ranges::for_each(sprite->damaged, add);
    }
    return pictures;
}

} // namespace flakfall
