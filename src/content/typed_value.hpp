#pragma once

#include "content/content.hpp"

namespace flakfall {

/// Reads what someone typed for one field, as `--set` would and with the same checks. Names in it
/// are added to `names`. Nothing, with a problem, if it is refused.
std::optional<Value> read_typed_value(const Content& content, const Field& field,
                                      std::string_view text, NameBook& names, Problems& problems);

} // namespace flakfall
