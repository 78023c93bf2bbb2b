#include "sim/classic/airspace.hpp"

#include "sim/classic/sky_count.hpp"

namespace flakfall {

ComponentType airspace_component() {
    const Accepts some = required({"", 1, 1000});
    return describe<Airspace>({
        .name = "airspace",
        .help = "Refuses a shot while the sky is full.",
        .fields{
            setting<&Airspace::shots>("shots", some, "In flight."),
            setting<&Airspace::shots_and_blasts>("shots_and_blasts", some,
                                                 "Shots, and their own blasts."),
            setting<&Airspace::everything>("everything", some,
                                           "Shots, attackers, fliers and all blasts."),
        },
        .scope = Scope::mode,
    });
}

bool is_sky_full(const World& world) {
    const auto* airspace = world.mode_part<Airspace>();
    if (airspace == nullptr) {
        return false;
    }
    const SkyCount sky = count_sky(world);
    return sky.shots >= airspace->shots ||
           sky.shots + sky.shot_blasts >= airspace->shots_and_blasts ||
           sky.everything() >= airspace->everything;
}

} // namespace flakfall
