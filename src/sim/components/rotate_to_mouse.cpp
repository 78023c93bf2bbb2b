#include "sim/components/rotate_to_mouse.hpp"

namespace flakfall {

ComponentType rotate_to_mouse_component() {
    return describe<RotateToMouse>({
        .name = "rotate_to_mouse",
        .help = "Faces its owner's aim, or else the first player's.",
    });
}

} // namespace flakfall
