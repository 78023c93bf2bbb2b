#include "sim/components/resupply.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType resupply_component() {
    return describe<Resupply>({
        .name = "resupply",
        .help = "Refills the turrets once all are empty.",
        .fields{setting<&Resupply::after>("after", accepts::seconds(),
                                          "How long the turrets stay empty before the refill.")},
        .scope = Scope::mode,
    });
}

} // namespace flakfall
