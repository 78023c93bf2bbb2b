#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/blueprint.hpp"

namespace flakfall {

/// The names of the components that a prefab or a mode may list.
Words component_names(Scope scope);

/// The component type named `key`. Reports a problem and returns null if the scope allows none of
/// that name.
const ComponentType* component_for(Reader& reader, Scope scope, std::string_view key,
                                   const Node& node, const Words& other_keys = {});

/// Whether a component with named entries may have an entry called `key`. Reports a problem if not.
bool check_entry_name(Reader& reader, const ComponentType& type, std::string_view key,
                      const Node& node);

/// Adds a component to a blueprint from its table. `other_keys` are left to the caller.
void read_component(Reader& reader, const ComponentType& type, const Node& table,
                    Blueprint& blueprint, const Words& other_keys = {});

/// Reports each component or controller of a blueprint that lacks something it needs.
void check_needs(Reader& reader, const Blueprint& blueprint, const Node& definition);

/// Reads the prefabs with these names, each of which must be a key of the `prefab` table.
std::vector<Blueprint> read_prefabs(Reader& reader, const Words& names);

} // namespace flakfall
