#include "sim/components/immunity.hpp"

namespace flakfall {

ComponentType immunity_component() {
    return describe<Immunity>({
        .name = "immunity",
        .help = "Cannot be given certain statuses.",
        .fields{setting<&Immunity::to>("to", required(name_of("status")),
                                       "The statuses that the entity cannot be given.")},
    });
}

} // namespace flakfall
