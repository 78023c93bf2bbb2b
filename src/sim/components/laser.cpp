#include "sim/components/laser.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType laser_component() {
    return describe<Laser>({
        .name = "laser",
        .help = "The weapon that the beam controller fires.",
        .fields{
            setting<&Laser::damage>("damage", required(accepts::health()),
                                    "The damage dealt to the victim."),
            look<&Laser::shown>("shown", accepts::seconds(), "How long the ray is seen."),
        },
    });
}

} // namespace flakfall
