#pragma once

#include "content/tree/node.hpp"

namespace flakfall {

/// Parses a TOML file. Reports a problem and returns nothing for bad syntax. A quoted key with dots
/// in it becomes nested tables, so a path means the same with or without quotes.
std::optional<Node> parse_toml(const std::shared_ptr<const Source>& source, Problems& problems);

/// Parses one `KEY=VALUE` of the command line. The value is TOML, and a bare word is a string.
std::optional<Node> parse_assignment(std::string_view assignment, int layer, Problems& problems);

} // namespace flakfall
