#include "sim/components/controllers.hpp"

namespace flakfall {

ComponentType controllers_component() {
    return describe<Controllers>({
        .name = "controllers",
        .help = "The controllers that steer the entity, each as `controllers.NAME = {}`. They act "
                "in alphabetical order.",
    });
}

} // namespace flakfall
