#include "sim/components/tow.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType tow_component() {
    return describe<Tow>({
        .name = "tow",
        .help = "On a child: trails behind the towed child before it by name, or else behind its "
                "parent, like a link of a chain. Child and parent face the way they go.",
        .fields{setting<&Tow::distance>("distance", required(accepts::length()),
                                        "How far the child trails behind the link ahead of it.")},
    });
}

} // namespace flakfall
