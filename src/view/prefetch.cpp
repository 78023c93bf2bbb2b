#include "view/prefetch.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/guard.hpp"
#include "view/field/scenery_view.hpp"
#include "view/field/trims.hpp"
#include "view/render_system.hpp"

namespace flakfall::view {
namespace {

void add_next_scenery(const DrawContext& context) {
    World later = context.world;
    ++later.wave;
    later.blueprints = std::make_shared<const Blueprints>(blueprints_in_force(later));
    const DrawContext next{later, context.look, 1, context.list};
    draw_sky(next);
    draw_ground(next, Fireballs{});
}

/// Adds a prefab's pictures: whole, damaged and ruined, with their variants, trims and guard.
void add_prefab(const DrawContext& context, const Blueprint& prefab, const Sprite& sprite,
                float scale) {
    if (const auto* blast = prefab.find<Blast>()) {
        if (fire_of(context.look, sprite.image) == nullptr) {
            context.list.add(Picture{.image = sprite.image,
                                     .detail = blast_detail(*blast, scale),
                                     .animation = sprite.animation});
        }
        return;
    }
    const bool turns = prefab.find<Gravity>() != nullptr || prefab.find<Flight>() != nullptr ||
                       prefab.find<Barrel>() != nullptr;
    const float rotation = turns ? 1 : 0;
    const auto add = [&](Name image) {
        Picture picture{.image = image,
                        .size = sprite.size * scale,
                        .rotation = rotation,
                        .animation = image == sprite.image ? sprite.animation : Animation{}};
        add_with_trims(context, picture);
        if (const PictureLook* varied = find_named(context.look.pictures, image)) {
            for (const Name variant : varied->variants) {
                picture.image = variant;
                add_with_trims(context, picture);
            }
        }
    };
    add(sprite.image);
    add(sprite.ruin);
    std::ranges::for_each(sprite.damaged, add);
    if (const auto* guard = prefab.find<Guard>()) {
        context.list.add(
            Picture{.image = guard->image, .size = guard->size * scale, .rotation = rotation});
    }
}

} // namespace

std::vector<Picture> pictures_to_prefetch(const World& world, const Look& look) {
    DrawList list;
    const DrawContext context{world, look, 1, list};
    add_next_scenery(context);
    for (const Blueprint& prefab : world.blueprints->prefabs) {
        const auto* sprite = prefab.find<Sprite>();
        const auto* transform = prefab.find<Transform>();
        if (sprite != nullptr && transform != nullptr) {
            add_prefab(context, prefab, *sprite, transform->scale);
        }
    }
    std::vector<Picture> pictures = fire_sheets(look);
    for (const DrawItem& item : list.items) {
        if (const auto* picture = std::get_if<Picture>(&item);
            picture != nullptr && picture->image) {
            pictures.push_back(*picture);
        }
    }
    return pictures;
}

} // namespace flakfall::view
