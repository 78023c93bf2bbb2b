#pragma once

#include "content/content.hpp"

namespace flakfall {

/// Parses the text typed for one field, with the syntax and checks of `--set`, and adds any names
/// to `names`. Reports a problem and returns nothing for a bad value.
std::optional<Value> read_typed_value(const Content& content, const Field& field,
                                      std::string_view text, NameBook& names, Problems& problems);

} // namespace flakfall
