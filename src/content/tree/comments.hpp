#pragma once

#include "content/tree/node.hpp"

#include <string>
#include <vector>

namespace flakfall {

/// A comment of a TOML file, with the key that it stands by.
struct Comment {
    std::string text; ///< From the `#` to the end of the line.
    std::string path; ///< Empty for a comment above the first key, or below the last.
    enum class Side { top_of_file, above, beside, end_of_file } side = Side::above;
};

/// The comments of a file, in order. `tree` is what was parsed from it.
std::vector<Comment> comments_in(const Source& file, const Node& tree);

} // namespace flakfall
