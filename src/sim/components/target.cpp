#include "sim/components/target.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType target_component() {
    return describe<Target>({
        .name = "target",
        .help = "Threats are aimed at the entity while it stands.",
        .fields{setting<&Target::weight>(
            "weight", accepts::weight(),
            "How often threats choose this target, compared with the others.")},
    });
}

} // namespace flakfall
