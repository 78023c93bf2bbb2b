#pragma once

#include "content/tree/comments.hpp"

#include <string>
#include <vector>

namespace flakfall {

/// Writes a tree as a person would: a heading for each definition, a line for each of its entries,
/// and a quoted path for each override.
///
/// Keys come in the order of `key_order`, and any others after those. Every comment is written: by
/// its key, or at the end if that key is gone.
std::string write_toml(const Node& tree, const Words& key_order,
                       std::vector<Comment> comments = {});

} // namespace flakfall
