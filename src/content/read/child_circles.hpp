#pragma once

#include "content/tree/node.hpp"

namespace flakfall {

/// Reports each circle of `children` that these prefabs are in or lead to.
void refuse_circles_of_children(const Node& prefabs, const Words& names, Problems& problems);

} // namespace flakfall
