#include "sim/components/timer.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType timer_component() {
    return describe<Timer>({
        .name = "timer",
        .help = "Counts down, then spawns a prefab, removes itself or removes its entity.",
        .fields{
            setting<&Timer::seconds>("seconds", required(accepts::seconds()),
                                     "How long the timer runs."),
            setting<&Timer::then>("then", one_of({"stop", "remove", "repeat"}),
                                  "What happens at the end: stop removes the timer, remove removes "
                                  "the entity, and repeat starts again."),
            setting<&Timer::spawn>("spawn", name_of("prefab"),
                                   "The prefab spawned at the entity when the timer ends. A threat "
                                   "aims what it spawns."),
            setting<&Timer::count>("count", {"", 1, 100}, "How many `spawn` makes."),
            state<&Timer::ticks>("ticks", accepts::ticks(), "How long the timer has run."),
        },
    });
}

} // namespace flakfall
