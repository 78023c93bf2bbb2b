#include "sim/actions/sites.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/actions/players.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/health.hpp"
#include "sim/components/owner.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/site.hpp"
#include "sim/components/turret.hpp"
#include "sim/rules/place.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace flakfall {
namespace {

Name turret_for(const World& world, std::size_t place, std::size_t turrets) {
    const Mode& mode = world.mode();
    const bool is_middle = turrets > 2 && (place == turrets / 2 || place == (turrets - 1) / 2);
    const Name seconds = is_middle ? mode.second_middle_turret : mode.second_outer_turret;
    return seconds && world.sides() > 1 && 2 * place >= turrets ? seconds
           : is_middle                                          ? mode.middle_turret
                                                                : mode.outer_turret;
}

/// Where the turrets or the cities stand, from the left.
std::vector<Vec2> spots_for(const Mode& mode, const Place* place, bool for_cities) {
    const auto wanted = static_cast<std::size_t>(std::max(mode.turrets - (for_cities ? 1 : 0), 0));
    std::vector<Vec2> given;
    if (place != nullptr) {
        const auto& sites = for_cities ? place->cities : place->turrets;
        given.assign(sites.begin(), sites.end());
        std::ranges::stable_sort(given, {}, &Vec2::x);
    }
    std::vector<Vec2> spots;
    const std::size_t count = given.empty() ? wanted : std::min(wanted, given.size());
    for (std::size_t index = 0; index < count; ++index) {
        const float spacings = static_cast<float>(index) + (for_cities ? 1.0F : 0.5F);
        spots.push_back(
            given.empty()
                ? Vec2{spacings * mode.field.x / static_cast<float>(mode.turrets), mode.ground}
                : given[(2 * index + 1) * given.size() / (2 * count)]);
    }
    return spots;
}

/// The width that a turret and a city have together, where they stand closest.
float least_room(const Mode& mode, const Place* place, const std::vector<Vec2>& turrets,
                 const std::vector<Vec2>& cities) {
    if (place == nullptr || (place->turrets.empty() && place->cities.empty())) {
        return mode.field.x / static_cast<float>(std::max(mode.turrets, 1));
    }
    float room = mode.room;
    for (const Vec2 turret : turrets) {
        for (const Vec2 city : cities) {
            room = std::min(room, std::max(2 * distance(turret, city), mode.room / 2));
        }
    }
    return room;
}

/// Takes a ruin off the field, or else the rightmost of `standing`.
void stow_one(World& world, std::vector<Entity>& standing) {
    const auto ruin = std::ranges::find_if(
        standing, [&](Entity entity) { return world.entities.has<Inert>(entity); });
    const auto leaving = ruin != standing.end() ? ruin : standing.end() - 1;
    const auto* health = world.entities.try_get<Health>(*leaving);
    const auto* turret = world.entities.try_get<Turret>(*leaving);
    world.entities.ensure<Terrain>(world.director)
        .stowed.push_back({world.entities.get<Site>(*leaving).is_city, world.prefab_of(*leaving),
                           health != nullptr ? health->current : 0,
                           turret != nullptr ? turret->ammo_left : 0});
    world.entities.remove<Site>(*leaving);
    remove_entity(world, *leaving);
    standing.erase(leaving);
}

/// Brings back the site that was stowed last, or else makes a new `prefab`.
Entity bring_one(World& world, bool is_city, Name prefab, Vec2 spot) {
    std::optional<Stowed> kept;
    if (auto* terrain = world.entities.try_get<Terrain>(world.director)) {
        const auto last = std::ranges::find(terrain->stowed.rbegin(), terrain->stowed.rend(),
                                            is_city, &Stowed::is_city);
        if (last != terrain->stowed.rend()) {
            kept = *last;
            terrain->stowed.erase(std::next(last).base());
        }
    }
    const Entity entity = spawn(world, kept ? kept->prefab : prefab, spot);
    if (!world.entities.alive(entity)) {
        return entity;
    }
    world.entities.add(entity, Site{is_city});
    if (auto* turret = world.entities.try_get<Turret>(entity); turret != nullptr && kept) {
        turret->ammo_left = std::min(kept->ammo, turret->ammo);
    }
    if (auto* health = world.entities.try_get<Health>(entity);
        health != nullptr && health->max > 0 && kept) {
        health->current = std::min(kept->health, health->max);
        if (health->current == 0) {
            world.entities.add(entity, Dead{});
            make_inert(world, entity);
        }
    }
    return entity;
}

void stand(World& world, bool as_cities, const std::vector<Vec2>& spots, float scale) {
    std::vector<Entity> standing = from_the_left<Site>(world);
    std::erase_if(standing, [&](Entity entity) {
        return world.entities.get<Site>(entity).is_city != as_cities;
    });
    while (standing.size() > spots.size()) {
        stow_one(world, standing);
    }
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const Name prefab = as_cities ? world.mode().city : turret_for(world, index, spots.size());
        const Entity entity = index < standing.size()
                                  ? standing[index]
                                  : bring_one(world, as_cities, prefab, spots[index]);
        if (auto* site = world.entities.try_get<Site>(entity)) {
            site->index = index;
        }
        if (auto* transform = world.entities.try_get<Transform>(entity);
            transform != nullptr &&
            (transform->position != spots[index] || transform->inherited_scale != scale)) {
            transform->position = transform->previous_position = spots[index];
            transform->inherited_scale = scale;
            snap_children(world, entity);
        }
    }
}

} // namespace

void arrange_sites(World& world, const Place* place) {
    const Mode& mode = world.mode();
    const std::vector<Vec2> turrets = spots_for(mode, place, false);
    const std::vector<Vec2> cities = spots_for(mode, place, true);
    const float room = least_room(mode, place, turrets, cities);
    const float scale = room < mode.room ? room / mode.room : 1;
    stand(world, false, turrets, scale);
    stand(world, true, cities, scale);
}

void hand_out_turrets(World& world) {
    std::vector<Entity> turrets = from_the_left<Turret>(world);
    std::erase_if(turrets, [&](Entity entity) { return world.entities.has<Departing>(entity); });
    const int sides = world.sides();
    int place = 0;
    for (const Entity entity : turrets) {
        if (sides > 1) {
            world.entities.ensure<Owner>(entity).player =
                place * sides / static_cast<int>(turrets.size());
        }
        world.entities.get<Turret>(entity).number = ++place <= most_turrets ? place : 0;
    }
}

} // namespace flakfall
