#include "sim/actions/places.hpp"

#include "sim/actions/sites.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/site.hpp"
#include "sim/rules/rules.hpp"

#include <array>
#include <span>
#include <utility>

namespace flakfall {
namespace {

std::uint64_t layout_of(const Place& place) {
    Hash hash;
    const auto add_points = [&](const auto& points) {
        hash.add_whole(points.size());
        for (const Vec2 point : points) {
            hash.add_number(point.x).add_number(point.y);
        }
    };
    add_points(place.turrets);
    add_points(place.cities);
    for (const Land& land : place.land) {
        hash.add_whole(land.name.id());
        add_points(land.points);
    }
    for (const PlaceProp& prop : place.props) {
        hash.add_whole(prop.name.id()).add_whole(prop.prefab.id());
        add_points(std::array{prop.at});
    }
    return hash.value();
}

/// A reload that changes only colours is not recorded, so it must not make or remove an entity.
void recolor_land(World& world, const Place& place) {
    world.entities.each<Land, Prop>([&](Land& land, const Prop&) {
        if (const Land* now = find_named(place.land, land.name)) {
            std::tie(land.color, land.shade, land.edge) =
                std::tie(now->color, now->shade, now->edge);
        }
    });
}

} // namespace

const Place* current_place(const World& world) {
    const auto* terrain = world.mode_part<Terrain>();
    return terrain != nullptr ? find_named(world.rules->places, terrain->place) : nullptr;
}

void settle_place(World& world) {
    static const Place none;
    const Place* named = find_named(world.rules->places, world.mode().place);
    const Place& place = named != nullptr ? *named : none;
    const bool is_first = world.mode_part<Terrain>() == nullptr;
    auto& terrain = world.entities.ensure<Terrain>(world.director);
    const std::uint64_t layout = layout_of(place);
    if (std::exchange(terrain.place, place.name) != place.name) {
        terrain.since_wave = world.wave;
    }
    if (std::exchange(terrain.layout, layout) == layout && !is_first) {
        recolor_land(world, place);
        return;
    }
    world.entities.each_in_order<Prop>([&](Entity entity, const Prop&) {
        world.entities.remove<Prop>(entity);
        remove_entity(world, entity);
    });
    arrange_sites(world, named);
    for (Land land : place.land) {
        measure_land(land);
        world.entities.create(Origin{Name{}, world.tick}, Prop{}, land);
    }
    bring_back_props(world);
    hand_out_turrets(world);
}

void bring_back_props(World& world) {
    const Place* place = current_place(world);
    for (const PlaceProp& wanted :
         place != nullptr ? std::span{place->props} : std::span<const PlaceProp>{}) {
        bool stands = false;
        world.entities.each_in_order<Prop>([&](Entity entity, const Prop& prop) {
            if (prop.name == wanted.name && world.entities.has<Inert>(entity)) {
                remove_entity(world, entity);
            } else {
                stands = stands || prop.name == wanted.name;
            }
        });
        if (const Entity entity = stands ? Entity{} : spawn(world, wanted.prefab, wanted.at);
            world.entities.alive(entity)) {
            world.entities.add(entity, Prop{wanted.name});
        }
    }
}

} // namespace flakfall
