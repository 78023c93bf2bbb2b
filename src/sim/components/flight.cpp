#include "sim/components/flight.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType flight_component() {
    return describe<Flight>({
        .name = "flight",
        .help = "Flies straight to the point it was fired at, and bursts there.",
        .fields{
            setting<&Flight::speed>("speed", required({"units a second", 1, 1'000'000}),
                                    "How fast the shot flies."),
            setting<&Flight::bursts_into>("bursts_into", name_of("prefab"),
                                          "The prefab spawned on arrival."),
            setting<&Flight::beyond>(
                "beyond", accepts::length(),
                "How far the shot flies on past the point it was fired at, before it bursts."),
            look<&Flight::mark>("mark", name_of("image"),
                                "The image drawn where the shot will burst."),
            setting<&Flight::until_release>(
                "until_release", {},
                "Whether a shot that is fired with the trigger held flies straight on until the "
                "trigger is released, and bursts there."),
            state<&Flight::target>("target", accepts::position(),
                                   "The point that the shot is heading for."),
        },
    });
}

} // namespace flakfall
