#include "view/prefetch.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/scenery.hpp"
#include "sim/new_game.hpp"
#include "view/field/land_view.hpp"
#include "view/field/scenery_view.hpp"
#include "view/field/trims.hpp"
#include "view/render_system.hpp"

#include <utility>

namespace flakfall::view {
namespace {

void add_scenery(const DrawContext& context) {
    draw_sky(context);
    draw_land(context);
    draw_ground(context, Fireballs{});
}

/// Adds the next wave's scenery, and that of each of `places` and of any place that its act names.
void add_next_scenery(const DrawContext& context, std::vector<Name> places) {
    World later = context.world;
    ++later.wave;
    const Blueprint next = blueprints_in_force(later).mode;
    if (const auto* scenery = next.find<Scenery>()) {
        later.entities.ensure<Scenery>(later.director) = *scenery;
    }
    add_scenery({later, context.look, 1, context.list});
    if (const auto* mode = next.find<Mode>();
        mode != nullptr && mode->place != later.mode().place) {
        places.push_back(mode->place);
    }
    for (const Name place : places) {
        Setup setup = later.setup;
        setup.wave = later.wave;
        setup.place = place;
        add_scenery({new_game(later.rules, setup), context.look, 1, context.list});
    }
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

std::vector<Picture> pictures_to_prefetch(const World& world, const Look& look,
                                          std::vector<Name> places) {
    DrawList list;
    const DrawContext context{world, look, 1, list};
    add_next_scenery(context, std::move(places));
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
