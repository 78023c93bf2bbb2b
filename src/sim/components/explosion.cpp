#include "sim/components/explosion.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType explosion_component() {
    return describe<Explosion>({
        .name = "explosion",
        .help =
            "Spawns a prefab where the entity dies. A blast spawned this way continues the chain.",
        .fields{
            setting<&Explosion::prefab>("prefab", required(name_of("prefab")),
                                        "The prefab spawned at death."),
            setting<&Explosion::highest>(
                "highest", accepts::position(),
                "An entity that dies nearer to the top than this spawns nothing."),
        },
        .needs{"health"},
    });
}

} // namespace flakfall
