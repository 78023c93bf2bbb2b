#include "app/inspector/entity_query.hpp"

#include "content/suggest.hpp"
#include "core/angle.hpp"
#include "core/shapes.hpp"
#include "core/utf8.hpp"
#include "sim/actions/land.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/land.hpp"
#include "sim/components/sprite.hpp"
#include "sim/rules/rules.hpp"

#include <sstream>

namespace flakfall::app {
namespace {

constexpr float pick_margin = 8;

void apply_word(const World& world, const std::string& word, EntityList& list) {
    if (word.front() != '+' && word.front() != '-') {
        std::erase_if(list.entities, [&](Entity entity) {
            return lower_case(name_of(world, entity)).find(word) == std::string::npos;
        });
    } else if (const ComponentType* type = find_component_type(word.substr(1))) {
        std::erase_if(list.entities, [&](Entity entity) {
            return (type->stored(world.entities, entity) != nullptr) != (word.front() == '+');
        });
    } else {
        Words known;
        for (const ComponentType& candidate : component_types()) {
            known.push_back(candidate.name);
        }
        const auto closest = closest_word(word.substr(1), known);
        list.complaint =
            closest ? suggest(*closest, known) : "No component is named " + word.substr(1);
    }
}

/// An entity's visible bounds, relative to its position and before rotation.
Rect body_of(const World& world, Entity entity, const Transform& transform) {
    if (const auto* blast = world.entities.try_get<Blast>(entity)) {
        return Rect{}.grown(blast->reach);
    }
    const auto* sprite = world.entities.try_get<Sprite>(entity);
    const Vec2 size = sprite != nullptr ? sprite->size * transform.full_scale() : Vec2{};
    return sprite != nullptr ? Rect{{-size.x * sprite->pivot.x, -size.y * sprite->pivot.y}, size}
                             : Rect{};
}

} // namespace

std::string name_of(const World& world, Entity entity) {
    const NameBook& names = world.rules->names;
    if (const auto* land = world.entities.stored<Land>(entity); land != nullptr && land->name) {
        return "land." + std::string{names.spell(land->name)};
    }
    return entity == world.director ? "mode." + std::string{names.spell(world.setup.mode)}
                                    : std::string{names.spell(world.prefab_of(entity))};
}

EntityList list_entities(const World& world, const EntityQuery& query) {
    EntityList list{{world.director}, ""};
    world.entities.each_in_order<Origin>(
        [&](Entity entity, const Origin&) { list.entities.push_back(entity); });
    std::istringstream words{lower_case(query.filter)};
    for (std::string word; words >> word;) {
        apply_word(world, word, list);
    }
    if (query.sort == SortBy::name) {
        std::ranges::stable_sort(list.entities, {},
                                 [&](Entity entity) { return name_of(world, entity); });
    }
    if (query.reversed) {
        std::ranges::reverse(list.entities);
    }
    return list;
}

Entity entity_at(const World& world, Vec2 point) {
    Entity found;
    world.entities.each_in_order<Land>(
        [&](Entity entity, const Land& land) { found = is_inside(land, point) ? entity : found; });
    std::pair<bool, float> best{true, std::numeric_limits<float>::max()};
    world.entities.each_in_order<Transform>([&](Entity entity, const Transform& transform) {
        const Rect body = body_of(world, entity, transform);
        const Vec2 local = rotated(point - transform.position, -transform.rotation);
        const std::pair rank{!body.contains(local), body.size.x * body.size.y};
        if (body.grown(pick_margin).contains(local) && rank < best) {
            best = rank;
            found = entity;
        }
    });
    return found;
}

} // namespace flakfall::app
