#include "sim/components/city.hpp"

namespace flakfall {

ComponentType city_component() {
    return describe<City>({
        .name = "city",
        .help = "Counts as a city: in the tally, and for losing the game.",
    });
}

} // namespace flakfall
