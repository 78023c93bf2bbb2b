#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// The top-level tables of named definitions that make the rules.
inline const Words rule_tables{"prefab",   "mode",    "formation",   "difficulty", "upgrade",
                               "power_up", "twist",   "mission_set", "mission",    "status",
                               "family",   "battery", "alert",       "place"};

/// The top-level tables of named definitions, with those that are no part of the rules.
Words definition_tables();

/// Every key that may stand at the top of the merged data.
Words top_level_tables();

/// Rewrites each definition in these tables to hold what it inherits too.
std::map<std::string_view, Inheritance> resolve_extends(Node& tree, const Words& tables,
                                                        Problems& problems);

/// Reports each top-level key that is not in `known`.
void check_top_level(Reader& reader, const Words& known);

void read_all_but_prefabs(Reader& reader, Rules& rules);

/// Warns of rules that load but will not play as meant. The rules must be free of errors.
void warn_of_rules(Reader& reader, const Rules& rules);

} // namespace flakfall
