#include "sim/components/children.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType children_component() {
    return describe<Children>({
        .name = "children",
        .help = "Entities that follow this one and go with it, each under a name you choose. "
                "A mode's children start at their offsets, and move as they will.",
        .fields{
            setting<&Child::prefab>("prefab", required(name_of("prefab")), "What the child is."),
            setting<&Child::offset>("offset", accepts::position(),
                                    "From the parent; it turns and scales with the parent."),
            setting<&Child::returns>("returns", {},
                                     "Once gone, it is made again with the next wave."),
        },
        .scope = Scope::both,
    });
}

} // namespace flakfall
