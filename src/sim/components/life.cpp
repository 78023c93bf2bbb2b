#include "sim/components/life.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {
namespace {

void begin_health(Health& health) {
    health.current = health.current > 0 ? std::min(health.current, health.max) : health.max;
}

/// A new maximum keeps the damage taken, but neither kills nor revives.
void settle_health(const Health& before, Health& health) {
    const bool dead = before.max > 0 && before.current <= 0;
    if (!dead) {
        const int kept = health.current + health.max - before.max;
        health.current = std::min(std::max(kept, 1), health.max);
    }
}

} // namespace

ComponentTypes life_components() {
    return {
        describe<Health>(
            {
                .name = "health",
                .help = "Takes damage, and dies at 0.",
                .fields{
                    start<&Health::current>("current", accepts::health(),
                                            "What is left. It starts full unless given."),
                    setting<&Health::max>("max", accepts::health(),
                                          "0 means that it cannot die, and has no bar."),
                    setting<&Health::remains>("remains", {},
                                              "Stays as a ruin, which can be revived."),
                    setting<&Health::fade>("fade", accepts::seconds(),
                                           "How long its sprite takes to fade after death."),
                },
            },
            begin_health, settle_health),
        describe<Score>({
            .name = "score",
            .help = "Rewards the player for destroying it.",
            .fields{
                setting<&Score::points>("points", accepts::points(),
                                        "Multiplied by the length of the chain."),
                setting<&Score::lowest>("lowest", accepts::position(),
                                        "Dying further down than this, it is worth nothing."),
            },
            .needs{"health"},
        }),
        describe<Timer>({
            .name = "timer",
            .help = "Counts down, then spawns a prefab, removes itself or removes its entity.",
            .fields{
                setting<&Timer::seconds>("seconds", required(accepts::seconds()),
                                         "How long it runs."),
                setting<&Timer::then>(
                    "then", one_of({"stop", "remove", "repeat"}),
                    "stop removes the timer, remove the entity, and repeat starts again."),
                setting<&Timer::spawn>("spawn", name_of("prefab"),
                                       "Made here when it ends. A threat aims what it spawns."),
                setting<&Timer::count>("count", {"", 1, 100}, "How many it spawns."),
                state<&Timer::ticks>("ticks", accepts::ticks(), "How long it has run."),
            },
        }),
    };
}

} // namespace flakfall
