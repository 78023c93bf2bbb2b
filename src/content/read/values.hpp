#pragma once

#include "content/read/reader.hpp"

namespace flakfall {

/// A node as a field's value. Nothing, with a problem, if it is of the wrong type, out of range or
/// names what does not exist.
std::optional<Value> read_value(Reader& reader, const Field& field, const Node& node);

} // namespace flakfall
