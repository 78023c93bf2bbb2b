#include "sim/components/effects.hpp"

namespace flakfall {

ComponentType effects_component() {
    const Accepts effect = name_of("effect");
    return describe<Effects>({
        .name = "effects",
        .help = "The sounds, particles and shake for what happens to the entity.",
        .fields{
            look<&Effects::spawn>("spawn", effect, "When it appears."),
            look<&Effects::fire>("fire", effect, "When it fires, drops, splits, dives or heals."),
            look<&Effects::damage>("damage", effect, "When it is damaged and lives."),
            look<&Effects::death>("death", effect, "When it dies."),
            look<&Effects::revival>("revival", effect, "When its ruin is rebuilt."),
            look<&Effects::heal>("heal", effect, "When it is healed."),
            look<&Effects::deflect>("deflect", effect, "When its guard turns something away."),
            look<&Effects::charge>("charge", effect, "When it begins to wind up an attack."),
            look<&Effects::phase>("phase", effect, "When one of its phases begins."),
            look<&Effects::landing>("landing", effect, "When its warhead goes off."),
            look<&Effects::always>("always", effect, "Repeats while it lives."),
            look<&Effects::hurt>("hurt", effect, "Repeats, more often the more it is hurt."),
            look<&Effects::ruin>("ruin", effect, "Repeats while it is a ruin."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
