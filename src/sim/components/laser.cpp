#include "sim/components/laser.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType laser_component() {
    return describe<Laser>({
        .name = "laser",
        .help = "For the beam controller.",
        .fields{
            setting<&Laser::damage>("damage", required(accepts::health()),
                                    "Taken from what it strikes."),
            look<&Laser::shown>("shown", accepts::seconds(), "How long its ray is seen."),
        },
    });
}

} // namespace flakfall
