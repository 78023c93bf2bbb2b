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
            setting<&Turret::fires>("fires", required(name_of("prefab")),
                                    "The prefab of the shot."),
            setting<&Turret::ammo>("ammo", required(shots),
                                   "The ammunition that the turret holds when full."),
            setting<&Turret::reload>("reload", accepts::seconds(),
                                     "The least time between two shots."),
            setting<&Turret::most_in_flight>(
                "most_in_flight", {"shots", 1, 1000},
                "The turret waits while this many of its own shots, times `burst`, are in flight."),
            setting<&Turret::cost>("cost", shots, "The ammunition that firing once takes."),
            setting<&Turret::burst>("burst", {"shots", 1, 16}, "How many shots leave together."),
            setting<&Turret::spread>("spread", accepts::length(),
                                     "How far from the aim the extra shots of a `burst` are sent. "
                                     "The first goes to the aim."),
            setting<&Turret::repeat>("repeat", accepts::seconds(),
                                     "While the trigger is held, the turret fires this long after "
                                     "its player's last shot. With 0 each shot needs a press."),
            setting<&Turret::calibre>("calibre", {"percent", 1, 1000},
                                      "Scales what the turret's shots burst into."),
            setting<&Turret::pulses>("pulses", {"", 1, 1000},
                                     "How many times the turret fires for one `cost`."),
            look<&Turret::low_ammo>("low_ammo", shots,
                                    "The turret warns when this many shots are left."),
            state<&Turret::ammo_left>("ammo_left", shots, "The ammunition left."),
            state<&Turret::reload_ticks>("reload_ticks", accepts::ticks(),
                                         "The time until the turret can fire again."),
            state<&Turret::number>("number", {"", 0, 32},
                                   "The turret's place from the left, which is also its key."),
        },
    });
}

} // namespace flakfall
