#include "sim/components/tow.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType tow_component() {
    return describe<Tow>({
        .name = "tow",
        .help = "On a child: it trails the towed child before it by name, or else its parent, as a "
                "link of a chain. Both face the way they go.",
        .fields{
            setting<&Tow::distance>("distance", required(accepts::length()), "Behind that one.")},
    });
}

} // namespace flakfall
