#include "sim/components/weak_point.hpp"

namespace flakfall {

ComponentType weak_point_component() {
    return describe<WeakPoint>({
        .name = "weak_point",
        .help =
            "On a child: the ward controller keeps the parent's guard up while this child lives.",
        .needs{"health"},
    });
}

} // namespace flakfall
