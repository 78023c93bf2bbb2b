#pragma once

#include "sim/world.hpp"

namespace flakfall::app {

enum class SortBy { id, name };

/// Which entities the inspector lists, and in what order.
struct EntityQuery {
    /// Search words: `mis` matches part of the name, `+health` needs a component, `-gravity`
    /// excludes one.
    std::string filter{};
    SortBy sort = SortBy::id;
    bool reversed = false;
};

struct EntityList {
    std::vector<Entity> entities;
    std::string complaint; ///< The error for a filter word that names no component.
};

EntityList list_entities(const World& world, const EntityQuery& query);

/// The name of an entity's prefab, or `mode.NAME` for the director.
std::string name_of(const World& world, Entity entity);

/// The smallest entity under a point of the field, or `Entity{}` if there is none.
Entity entity_at(const World& world, Vec2 point);

} // namespace flakfall::app
