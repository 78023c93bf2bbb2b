#include "sim/components/timer.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType timer_component() {
    return describe<Timer>({
        .name = "timer",
        .help = "Counts down, then spawns a prefab, removes itself or removes its entity.",
        .fields{
            setting<&Timer::seconds>("seconds", required(accepts::seconds()), "How long it runs."),
            setting<&Timer::then>(
                "then", one_of({"stop", "remove", "repeat"}),
                "stop removes the timer, remove the entity, and repeat starts again."),
            setting<&Timer::spawn>("spawn", name_of("prefab"),
                                   "Made here when it ends. A threat aims what it spawns."),
            setting<&Timer::count>("count", {"", 1, 100}, "How many it spawns."),
            state<&Timer::ticks>("ticks", accepts::ticks(), "How long it has run."),
        },
    });
}

} // namespace flakfall
