#include "sim/components/three_buttons.hpp"

namespace flakfall {

ComponentType three_buttons_component() {
    return describe<ThreeButtons>({
        .name = "three_buttons",
        .help = "The left, middle and right buttons, and A, S and D, fire the first three turrets.",
        .scope = Scope::mode,
        .only_look = true,
    });
}

} // namespace flakfall
