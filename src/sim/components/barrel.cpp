#include "sim/components/barrel.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType barrel_component() {
    return describe<Barrel>({
        .name = "barrel",
        .help = "On a turret's child: shots leave from the top edge of this sprite.",
        .fields{look<&Barrel::recoil>("recoil", accepts::length(),
                                      "How far a shot kicks the barrel back.")},
        .needs{"sprite"},
    });
}

} // namespace flakfall
