#include "sim/components/explosion.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType explosion_component() {
    return describe<Explosion>({
        .name = "explosion",
        .help = "Leaves something where it dies. A blast left so continues the chain.",
        .fields{
            setting<&Explosion::prefab>("prefab", required(name_of("prefab")), "What it leaves."),
            setting<&Explosion::highest>("highest", accepts::position(),
                                         "Dying nearer to the top than this, it leaves nothing."),
        },
        .needs{"health"},
    });
}

} // namespace flakfall
