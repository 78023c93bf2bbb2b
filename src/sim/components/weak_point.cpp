#include "sim/components/weak_point.hpp"

namespace flakfall {

ComponentType weak_point_component() {
    return describe<WeakPoint>({
        .name = "weak_point",
        .help = "On a child: the ward controller keeps its parent's guard up while it lives.",
        .needs{"health"},
    });
}

} // namespace flakfall
