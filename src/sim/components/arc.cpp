#include "sim/components/arc.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType arc_component() {
    return describe<Arc>({
        .name = "arc",
        .help = "Jumps to the nearest hitbox, and on from each to the nearest that it has not "
                "struck. On a shot, a blast, a mine or anything with health or a timer it waits "
                "for a first victim; anything else is gone when it ends.",
        .fields{
            setting<&Arc::jumps>(
                "jumps", required({"", 1, Arc::most_jumps}),
                "The most victims that the arc strikes. Each is the next link of a chain."),
            setting<&Arc::range>("range", required(accepts::length()), "The longest jump."),
            setting<&Arc::damage>("damage", accepts::health(), "The damage dealt to each victim."),
            setting<&Arc::delay>("delay", accepts::seconds(), "The time between jumps."),
            setting<&Arc::side>(
                "side", sides(),
                "The side that the arc is on. It strikes the hitboxes of the other side."),
            look<&Arc::streak, &StreakLook::color>(
                "color", {}, "The colour of the arc's glow; the core is white."),
            look<&Arc::streak, &StreakLook::width>("width", {"units", 0, 100},
                                                   "The width of the arc's white core."),
            look<&Arc::streak, &StreakLook::seconds>("shown", accepts::seconds(),
                                                     "How long each jump takes to fade."),
        },
    });
}

} // namespace flakfall
