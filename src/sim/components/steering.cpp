#include "sim/components/steering.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes steering_components() {
    return {
        describe<Hover>({
            .name = "hover",
            .help = "For the hover controller.",
            .fields{
                setting<&Hover::speed>("speed", required(accepts::speed()), "Its fastest."),
                setting<&Hover::agility>("agility", {"a second", 0.1, 60},
                                         "How sharply it starts and stops."),
                state<&Hover::home>("home", accepts::position(), "Where it began."),
                state<&Hover::goal>("goal", accepts::position(), "Where it is going."),
            },
        }),
        describe<Patrol>({
            .name = "patrol",
            .help = "For the patrol controller.",
            .fields{
                setting<&Patrol::height>("height", required(accepts::length()),
                                         "From the top of the field."),
                setting<&Patrol::margin>("margin", accepts::length(),
                                         "How near to each side it turns."),
            },
        }),
        describe<Cruise>({
            .name = "cruise",
            .help = "For the cruise controller.",
            .fields{
                setting<&Cruise::speed>("speed", required({"units a second", 1, 1'000'000}),
                                        "How fast it crosses."),
                setting<&Cruise::heights>("heights", required(accepts::length()),
                                          "The highest and lowest, from the top of the field."),
                setting<&Cruise::margin>("margin", accepts::length(),
                                         "How far outside the field it starts and ends."),
            },
        }),
        describe<Dodge>({
            .name = "dodge",
            .help = "For the dodge controller.",
            .fields{
                setting<&Dodge::range>("range", required(accepts::length()),
                                       "How far from a blast's edge it takes fright."),
                setting<&Dodge::speed>("speed", required(accepts::speed()),
                                       "How fast it gets away."),
                setting<&Dodge::floor>("floor", accepts::length(),
                                       "This near to the ground it dodges no more."),
            },
        }),
        describe<Weave>({
            .name = "weave",
            .help = "For the weave controller.",
            .fields{
                setting<&Weave::width>("width", required(accepts::length()), "To each side."),
                setting<&Weave::period>("period", {"seconds", 0.1, 3600}, "There and back."),
            },
        }),
        describe<Dive>({
            .name = "dive",
            .help = "For the dive controller.",
            .fields{
                setting<&Dive::heights>("heights", required(accepts::length()),
                                        "The highest and lowest at which it stops to aim."),
                setting<&Dive::boost>("boost", {"times", 1, 100},
                                      "Multiplies its speed in the dive."),
            },
        }),
    };
}

} // namespace flakfall
