#include "sim/components/gravity.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType gravity_component() {
    return describe<Gravity>({
        .name = "gravity",
        .help = "Falls, facing along its path, and stops at the ground.",
        .fields{
            setting<&Gravity::speed>("speed", accepts::speed(), "How fast the entity falls."),
            setting<&Gravity::acceleration>("acceleration",
                                            {"units a second, each second", 0, 1'000'000},
                                            "How fast the fall speeds up."),
            state<&Gravity::slope>("slope", {"", -1000, 1000},
                                   "Units sideways for each unit down."),
            state<&Gravity::gained_speed>("gained_speed", accepts::speed(),
                                          "The speed that acceleration has added so far."),
            state<&Gravity::pace>(
                "pace", accepts::share(),
                "Multiplies the speed of the fall: less than 1 while something slows the entity."),
        },
    });
}

} // namespace flakfall
