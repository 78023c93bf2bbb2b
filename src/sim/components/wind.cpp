#include "sim/components/wind.hpp"

namespace flakfall {

ComponentType wind_component() {
    return describe<Wind>({
        .name = "wind",
        .help =
            "Carries blasts, mines and whatever falls. Threats allow for it when they are aimed.",
        .fields{
            setting<&Wind::speed>("speed", {"units a second", -1000, 1000},
                                  "The speed to the right at the top of the field."),
            setting<&Wind::low>(
                "low", {"percent", -1000, 1000},
                "How much of the speed is left at the ground. With any but 100, courses bend."),
        },
        .scope = Scope::mode,
    });
}

} // namespace flakfall
