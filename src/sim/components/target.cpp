#include "sim/components/target.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType target_component() {
    return describe<Target>({
        .name = "target",
        .help = "Threats are aimed at it while it stands.",
        .fields{setting<&Target::weight>("weight", accepts::weight(),
                                         "How often, compared with other targets.")},
    });
}

} // namespace flakfall
