#include "sim/classic/airspace.hpp"

#include "sim/classic/sky_count.hpp"

namespace flakfall {

ComponentType airspace_component() {
    const Accepts some = required({"", 1, 1000});
    return describe<Airspace>({
        .name = "airspace",
        .help = "Refuses a shot while the sky is full.",
        .fields{
            setting<&Airspace::shots>("shots", some,
                                      "The most shots that may be in flight at once."),
            setting<&Airspace::shots_and_blasts>(
                "shots_and_blasts", some,
                "No shot is fired while shots and their own blasts number this many."),
            setting<&Airspace::everything>("everything", some,
                                           "No shot is fired, and no attacker launched, while "
                                           "shots, attackers, fliers and blasts number this many."),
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
