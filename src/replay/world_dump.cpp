#include "replay/world_dump.hpp"

#include "replay/game_report.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/children.hpp"
#include "sim/components/credit.hpp"
#include "sim/components/hazard.hpp"
#include "sim/components/owner.hpp"
#include "sim/components/turret.hpp"
#include "sim/controllers/scout.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/upgrades.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace flakfall {
namespace {

using Json = nlohmann::ordered_json;

Json component_to_json(const ComponentType& type, const void* component, const NameBook& names) {
    Json result = Json::object();
    for (const Name entry : type.record_names(component)) {
        Json& record = entry ? result[std::string{names.spell(entry)}] = Json::object() : result;
        for (const Field& field : type.fields) {
            if (field.role == Role::fix) {
                continue;
            }
            const std::size_t dot = field.name.find('.');
            Json& outer = record[std::string{field.name.substr(0, dot)}];
            (dot == std::string_view::npos ? outer
                                           : outer[std::string{field.name.substr(dot + 1)}]) =
                value_to_json(field, field.get(type.record(component, entry)), names);
        }
    }
    return result;
}

/// An entity's serial number as JSON; null if the entity is gone.
Json id_of(const World& world, Entity entity) {
    return world.entities.alive(entity) ? Json(world.entities.serial(entity)) : Json{};
}

void add_components(Json& item, const World& world, Entity entity) {
    for (const ComponentType& type : component_types()) {
        const void* component = type.stored(world.entities, entity);
        if (type.is_on(world.entities, entity)) {
            item[std::string{type.name}] = component_to_json(type, component, world.rules->names);
        } else if (component != nullptr) {
            item["switched_off"].push_back(type.name);
        }
    }
}

/// Adds the components that only the game can give, which no data can name. Players count from 1.
void add_state(Json& item, const World& world, Entity entity) {
    const EntityManager& entities = world.entities;
    if (const auto* dead = entities.try_get<Dead>(entity)) {
        item["dead"] = {{"ticks", dead->ticks}};
    }
    if (entities.has<Inert>(entity)) {
        item["inert"] = Json::object();
    }
    if (const auto* owner = entities.try_get<Owner>(entity)) {
        item["owner"] = {{"player", owner->player + 1}};
    }
    if (const auto* shot = entities.try_get<Shot>(entity)) {
        item["shot"] = {{"turret", id_of(world, shot->turret)}};
    }
    if (const auto* credit = entities.try_get<Credit>(entity)) {
        item["credit"] = {{"source", id_of(world, credit->source)}, {"chain", credit->chain}};
    }
    if (const auto* charge = entities.try_get<Charge>(entity)) {
        item["charge"] = {{"ability", world.rules->names.spell(charge->ability)},
                          {"ticks", charge->ticks},
                          {"due", charge->due},
                          {"victim", id_of(world, charge->victim)}};
    }
    if (const auto* spotted = entities.try_get<Spotted>(entity)) {
        item["spotted"] = {{"scout", id_of(world, spotted->scout)}};
    }
    if (const auto* hazard = entities.try_get<Hazard>(entity)) {
        item["hazard"] = {{"reach", number_to_json(hazard->reach)}};
    }
}

Json director_to_json(const World& world) {
    const NameBook& names = world.rules->names;
    const PlayState& play_state = world.play_state();
    Json item{{"id", id_of(world, world.director)}};
    add_components(item, world, world.director);
    item["rulings"] = {{"cease_fire", play_state.cease_fire},
                       {"sky_is_full", play_state.sky_is_full},
                       {"score_multiplier", play_state.score_multiplier},
                       {"threats_to_come", play_state.threats_to_come},
                       {"turn", play_state.turns ? Json(play_state.turns->player + 1) : Json{}}};
    item["scrap"] = world.statistics.scrap;
    for (const TakenCard& taken : taken_cards(world)) {
        item["taken_upgrades"][std::string{names.spell(taken.name)}] = {{"level", taken.level}};
    }
    for (const ActivePowerUp& active : active_power_ups(world)) {
        item["active_power_ups"][std::string{names.spell(active.name)}] = {
            {"ticks_left", active.ticks_left}};
    }
    return item;
}

} // namespace

void add_dump(Json& report, const World& world) {
    report["director"] = director_to_json(world);
    Json& list = report["entities"] = Json::array();
    world.entities.each_in_order<Origin>([&](Entity entity, const Origin& origin) {
        Json item{{"id", id_of(world, entity)},
                  {"prefab", world.rules->names.spell(origin.prefab)}};
        if (const auto* parent = world.entities.try_get<Parent>(entity)) {
            item["parent"] = id_of(world, parent->entity);
        }
        add_components(item, world, entity);
        add_state(item, world, entity);
        list.push_back(std::move(item));
    });
}

} // namespace flakfall
