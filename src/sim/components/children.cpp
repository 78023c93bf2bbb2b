#include "sim/components/children.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType children_component() {
    return describe<Children>({
        .name = "children",
        .help = "Entities that follow this one and are removed with it, each under a name you "
                "choose. A mode's children start at their offsets, and then move freely.",
        .fields{
            setting<&Child::prefab>("prefab", required(name_of("prefab")), "What the child is."),
            setting<&Child::offset>(
                "offset", accepts::position(),
                "The child's position from the parent. It turns and scales with the parent."),
            setting<&Child::returns>(
                "returns", {}, "Whether a child that is gone is spawned again with the next wave."),
        },
        .scope = Scope::both,
    });
}

} // namespace flakfall
