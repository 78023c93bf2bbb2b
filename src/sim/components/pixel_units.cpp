#include "sim/components/pixel_units.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes pixel_units_components() {
    const Accepts pixels{"units", 0, 1000};
    const Accepts period{"ticks", 1, 3600};
    return {
        describe<Stepping>({
            .name = "stepping",
            .help = "Goes to its target in steps of about a unit, and bursts once it is past. With "
                    "a warhead it strikes the target.",
            .fields{
                setting<&Stepping::steps>(
                    "steps", {"a tick", 1, 100},
                    "For a shot from the first turret, the second and so on."),
                setting<&Stepping::paced>(
                    "paced", {}, "It is an attacker, and steps only when a barrage lets it."),
                setting<&Stepping::longest>("longest", {"units", 1, 100'000},
                                            "A longer way is taken in this many steps."),
                setting<&Stepping::bursts_into>("bursts_into", name_of("prefab"),
                                                "What it leaves on arrival."),
                look<&Stepping::mark>("mark", name_of("image"), "Drawn where it is going."),
                state<&Stepping::target>("target", accepts::position(), "Where it is going."),
            },
        }),
        describe<Prober>({
            .name = "prober",
            .help = "Before each step it feels in eight directions for blasts, marks and missiles, "
                    "and makes for a gap.",
            .fields{
                setting<&Prober::reach>("reach", required(pixels), "Of the probes along the axes."),
                setting<&Prober::diagonal>("diagonal", required(pixels),
                                           "Each way, of the others."),
                setting<&Prober::mark_size>("mark_size", pixels,
                                            "How far from a shot's target its mark is felt."),
                setting<&Prober::climbs_from>("climbs_from", {"wave", 0, 100'000},
                                              "Before this wave, straight up counts as blocked."),
                setting<&Prober::near_margin>(
                    "near_margin", accepts::length(),
                    "From the left and the top, where it does not probe."),
                setting<&Prober::far_margin>("far_margin", accepts::length(),
                                             "The same from the right and the bottom."),
            },
            .needs{"stepping"},
        }),
        describe<Flier>({
            .name = "flier",
            .help = "Crosses the field a unit at a time, and leaves. A barrage launches missiles "
                    "from it.",
            .fields{
                setting<&Flier::every>("every", required(period), "For each unit."),
                state<&Flier::covered>("covered", accepts::length(),
                                       "Since it entered or last fired."),
            },
        }),
        describe<Pulse>({
            .name = "pulse",
            .help =
                "An octagonal blast that changes size, and tests for hits, only every few ticks. "
                "It hits an enemy that is nearer than its radius plus the hitbox's.",
            .fields{
                setting<&Pulse::radii>("radii", required(pixels), "One for each update."),
                setting<&Pulse::every>("every", period, "Between updates."),
                setting<&Pulse::damage>("damage", accepts::health(), "Taken from each victim."),
                setting<&Pulse::harmless_below>("harmless_below", accepts::position(),
                                                "Centred lower than this, it harms nothing."),
                setting<&Pulse::from_shot>(
                    "from_shot", {}, "It counts as a shot's own, not as a kill's or an impact's."),
                state<&Pulse::reach>("reach", pixels, "Its radius now."),
            },
        }),
    };
}

} // namespace flakfall
