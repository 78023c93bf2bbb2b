#include "sim/components/turret.hpp"

#include "core/accepts.hpp"

#include <algorithm>

namespace flakfall {
namespace {

void begin_turret(Turret& turret) {
    turret.ammo_left = turret.ammo;
}

/// A new stock keeps the shots spent.
void settle_turret(const Turret& before, Turret& turret) {
    turret.ammo_left = std::clamp(turret.ammo_left + turret.ammo - before.ammo, 0, turret.ammo);
}

} // namespace

ComponentType turret_component() {
    const Accepts shots{"shots", 0, 100'000};
    return describe<Turret, begin_turret, settle_turret>({
        .name = "turret",
        .help = "Fires at the player's aim, from each of its barrels in turn.",
        .fields{
            setting<&Turret::fires>("fires", required(name_of("prefab")), "The shot."),
            setting<&Turret::ammo>("ammo", required(shots), "What a refill gives."),
            setting<&Turret::reload>("reload", accepts::seconds(),
                                     "The least time between two shots."),
            setting<&Turret::most_in_flight>("most_in_flight", {"shots", 1, 1000},
                                             "It waits while this many of its own fly."),
            setting<&Turret::cost>("cost", shots, "The ammunition that firing once takes."),
            setting<&Turret::burst>("burst", {"shots", 1, 16}, "How many leave together."),
            setting<&Turret::spread>("spread", accepts::length(),
                                     "How far from the aim all but the first of them burst."),
            setting<&Turret::repeat>("repeat", accepts::seconds(),
                                     "While the trigger is held, it fires this long after its "
                                     "player's last shot. With 0 each shot needs a press."),
            setting<&Turret::calibre>("calibre", {"percent", 1, 1000},
                                      "Scales what its shots burst into."),
            setting<&Turret::pulses>("pulses", {"", 1, 1000}, "How often it fires for one cost."),
            look<&Turret::low_ammo>("low_ammo", shots, "It warns with this many left."),
            state<&Turret::ammo_left>("ammo_left", shots, "What is left."),
            state<&Turret::reload_ticks>("reload_ticks", accepts::ticks(),
                                         "Until it can fire again."),
            state<&Turret::number>("number", {"", 0, 32}, "Its place from the left, and its key."),
        },
    });
}

} // namespace flakfall
