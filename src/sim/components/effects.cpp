#include "sim/components/effects.hpp"

namespace flakfall {

ComponentType effects_component() {
    const Accepts effect = name_of("effect");
    return describe<Effects>({
        .name = "effects",
        .help = "The sounds, particles and shake for what happens to the entity.",
        .fields{
            look<&Effects::spawn>("spawn", effect, "The effect when the entity appears."),
            look<&Effects::fire>(
                "fire", effect, "The effect when the entity fires, drops, splits, dives or heals."),
            look<&Effects::damage>("damage", effect,
                                   "The effect when the entity is damaged and lives."),
            look<&Effects::death>("death", effect, "The effect when the entity dies."),
            look<&Effects::revival>("revival", effect,
                                    "The effect when the entity's ruin is rebuilt."),
            look<&Effects::heal>("heal", effect, "The effect when the entity is healed."),
            look<&Effects::deflect>("deflect", effect,
                                    "The effect when the entity's guard turns something away."),
            look<&Effects::charge>("charge", effect,
                                   "The effect when the entity begins to wind up an attack."),
            look<&Effects::phase>("phase", effect,
                                  "The effect when one of the entity's phases begins."),
            look<&Effects::landing>("landing", effect,
                                    "The effect when the entity's warhead goes off."),
            look<&Effects::always>("always", effect,
                                   "The effect that repeats while the entity lives."),
            look<&Effects::hurt>("hurt", effect,
                                 "The effect that repeats while the entity is hurt, more often the "
                                 "less health it has."),
            look<&Effects::ruin>("ruin", effect,
                                 "The effect that repeats while the entity is a ruin."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
