#include "sim/components/flight.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType flight_component() {
    return describe<Flight>({
        .name = "flight",
        .help = "Flies straight to the point it was fired at, and bursts there.",
        .fields{
            setting<&Flight::speed>("speed", required({"units a second", 1, 1'000'000}),
                                    "How fast it flies."),
            setting<&Flight::bursts_into>("bursts_into", name_of("prefab"),
                                          "What it leaves on arrival."),
            setting<&Flight::beyond>("beyond", accepts::length(),
                                     "How far it flies on past that point first."),
            look<&Flight::mark>("mark", name_of("image"), "Drawn where it will burst."),
            state<&Flight::target>("target", accepts::position(), "Where it is going."),
        },
    });
}

} // namespace flakfall
