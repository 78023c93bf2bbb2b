#pragma once

#include "content/read/reader.hpp"

namespace flakfall {

/// Reads a node as a field's value. Reports a problem and returns nothing if the value has the
/// wrong type, is out of range or names something that does not exist.
std::optional<Value> read_value(Reader& reader, const Field& field, const Node& node);

} // namespace flakfall
