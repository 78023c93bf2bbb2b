#include "sim/components/salvage.hpp"

namespace flakfall {

ComponentType salvage_component() {
    return describe<Salvage>({
        .name = "salvage",
        .help = "Kills give shots back to the emptiest turret.",
        .fields{setting<&Salvage::kills>("kills", required({"", 1, 1000}),
                                         "How many kills earn one shot.")},
        .scope = Scope::mode,
    });
}

} // namespace flakfall
