#include "sim/components/health.hpp"

#include "core/accepts.hpp"

#include <algorithm>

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

ComponentType health_component() {
    return describe<Health, begin_health, settle_health>({
        .name = "health",
        .help = "Takes damage, and dies at 0.",
        .fields{
            start<&Health::current>("current", accepts::health(),
                                    "The health left. It starts at `max` unless given."),
            setting<&Health::max>("max", accepts::health(),
                                  "Full health. With 0 the entity cannot die, and has no bar."),
            setting<&Health::remains>(
                "remains", {}, "Whether the dead entity stays as a ruin, which can be revived."),
            setting<&Health::fade>("fade", accepts::seconds(),
                                   "How long the sprite takes to fade after death."),
            setting<&Health::takes>(
                "takes", {"percent", 0, 10'000},
                "How much of the damage dealt in a tick the entity takes, rounded up."),
        },
    });
}

} // namespace flakfall
