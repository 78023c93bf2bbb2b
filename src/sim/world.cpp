#include "sim/world.hpp"

#include "sim/rules/rules.hpp"

namespace flakfall {

World::World() : rules(std::make_shared<Rules>()), blueprints(std::make_shared<Blueprints>()) {}

Event& World::report(EventKind kind, Entity entity) {
    return events.emplace_back(Event{kind, entity, prefab_of(entity), position_of(entity)});
}

} // namespace flakfall
