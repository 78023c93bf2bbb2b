#include "sim/components/lone_gun.hpp"

namespace flakfall {

ComponentType lone_gun_component() {
    return describe<LoneGun>({
        .name = "lone_gun",
        .help = "Each player's standing turret that is nearest the middle fires every shot, and "
                "draws on the ammunition of the others. Those fire only where land blocks it.",
        .scope = Scope::mode,
    });
}

} // namespace flakfall
