#include "sim/components/defeat.hpp"

namespace flakfall {

ComponentType defeat_component() {
    return describe<Defeat>({
        .name = "defeat",
        .help = "The game is lost with the last city or, if it had none, the last turret.",
        .scope = Scope::mode,
    });
}

} // namespace flakfall
