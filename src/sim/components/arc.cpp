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
            setting<&Arc::jumps>("jumps", required({"", 1, Arc::most_jumps}),
                                 "How many it strikes at most. Each is the next link of a chain."),
            setting<&Arc::range>("range", required(accepts::length()), "Of one jump."),
            setting<&Arc::damage>("damage", accepts::health(), "Taken from each victim."),
            setting<&Arc::delay>("delay", accepts::seconds(), "Between jumps."),
            setting<&Arc::side>("side", sides(), "It acts on the hitboxes of the other side."),
            look<&Arc::streak, &StreakLook::color>("color", {}, "Its glow; the middle is white."),
            look<&Arc::streak, &StreakLook::width>("width", {"units", 0, 100}, "Of the middle."),
            look<&Arc::streak, &StreakLook::seconds>("shown", accepts::seconds(),
                                                     "How long it takes to fade."),
        },
    });
}

} // namespace flakfall
