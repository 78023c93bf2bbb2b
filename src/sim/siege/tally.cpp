#include "sim/siege/tally.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType tally_component() {
    return describe<Tally>({
        .name = "tally",
        .help = "A bonus at the end of each wave.",
        .fields{
            setting<&Tally::shot_points>("shot_points", accepts::points(),
                                         "For each shot left in a standing turret."),
            setting<&Tally::city_points>("city_points", accepts::points(),
                                         "For each standing city."),
        },
        .scope = Scope::mode,
    });
}

} // namespace flakfall
