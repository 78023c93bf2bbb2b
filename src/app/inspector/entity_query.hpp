#pragma once

#include "sim/world.hpp"

namespace flakfall::app {

enum class SortBy { id, name };

/// Which entities the inspector lists, and in what order.
struct EntityQuery {
    /// Words: `mis` is part of the name, `+health` has that component, `-gravity` lacks it.
    std::string filter{};
    SortBy sort = SortBy::id;
    bool reversed = false;
};

struct EntityList {
    std::vector<Entity> entities;
    std::string complaint; ///< About a word of the filter that names no component.
};

EntityList list_entities(const World& world, const EntityQuery& query);

/// Its prefab's name, or `mode.NAME` for the director.
std::string name_of(const World& world, Entity entity);

/// The smallest entity under a point of the field, or one that is not alive.
Entity entity_at(const World& world, Vec2 point);

} // namespace flakfall::app
