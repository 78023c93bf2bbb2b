#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/blueprint.hpp"

namespace flakfall {

/// The names of the components that a prefab or a mode may list.
Words component_names(Scope scope);

/// The component of that key if the scope allows it; else null, with a problem.
const ComponentType* component_for(Reader& reader, Scope scope, std::string_view key,
                                   const Node& node, const Words& other_keys = {});

/// Whether a component that is a table may have an entry of that name; reports it if not.
bool check_entry_name(Reader& reader, const ComponentType& type, std::string_view key,
                      const Node& node);

/// Adds a component to a blueprint from its table. `other_keys` are left to the caller.
void read_component(Reader& reader, const ComponentType& type, const Node& table,
                    Blueprint& blueprint, const Words& other_keys = {});

/// Reports each component that lacks another that it needs, and likewise each controller.
void check_needs(Reader& reader, const Blueprint& blueprint, const Node& definition);

/// Those with these names, each of which is a key of the `prefab` table.
std::vector<Blueprint> read_prefabs(Reader& reader, const Words& names);

} // namespace flakfall
