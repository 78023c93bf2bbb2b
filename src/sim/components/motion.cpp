#include "sim/components/motion.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes motion_components() {
    return {
        describe<Gravity>({
            .name = "gravity",
            .help = "Falls, facing along its path, and stops at the ground.",
            .fields{
                setting<&Gravity::speed>("speed", accepts::speed(), "How fast it falls."),
                setting<&Gravity::acceleration>("acceleration",
                                                {"units a second, each second", 0, 1'000'000},
                                                "How fast the fall speeds up."),
                state<&Gravity::slope>("slope", {"", -1000, 1000},
                                       "Units sideways for each unit down."),
                state<&Gravity::gained_speed>("gained_speed", accepts::speed(),
                                              "What acceleration has added so far."),
                state<&Gravity::pace>("pace", accepts::share(),
                                      "Less than 1 while something slows it."),
            },
        }),
        describe<RotateToMouse>({
            .name = "rotate_to_mouse",
            .help = "Faces its owner's aim, or else the first player's.",
        }),
        describe<Flight>({
            .name = "flight",
            .help = "Flies straight to the point it was fired at, and bursts there.",
            .fields{
                setting<&Flight::speed>("speed", required({"units a second", 1, 1'000'000}),
                                        "How fast it flies."),
                setting<&Flight::bursts_into>("bursts_into", name_of("prefab"),
                                              "What it leaves on arrival."),
                look<&Flight::mark>("mark", name_of("image"), "Drawn where it will burst."),
                state<&Flight::target>("target", accepts::position(), "Where it is going."),
            },
        }),
    };
}

} // namespace flakfall
