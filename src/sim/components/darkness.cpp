#include "sim/components/darkness.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType darkness_component() {
    return describe<Darkness>({
        .name = "darkness",
        .help = "Players and bots see only the enemies that are lit, and bosses. An unseen enemy "
                "can still be hit.",
        .fields{
            setting<&Darkness::lamp>("lamp", accepts::length(),
                                     "How far around each player's aim is lit."),
            setting<&Darkness::blast_light>("blast_light", accepts::length(),
                                            "How far beyond its edge a blast lights the sky."),
            setting<&Darkness::glow>("glow", accepts::length(),
                                     "How far above the ground everything is lit."),
            setting<&Darkness::afterglow>(
                "afterglow", accepts::seconds(),
                "How long an enemy takes to fade once it has left the light."),
        },
        .scope = Scope::mode,
    });
}

ComponentType light_component() {
    return describe<Light>({
        .name = "light",
        .help = "Shows the enemies that it shines on, where there is `darkness`.",
        .fields{
            setting<&Light::reach>("reach", required(accepts::length()),
                                   "How far the light shines."),
            setting<&Light::arc>("arc", {"degrees", 1, 360},
                                 "How wide the light is, around the way that the entity faces."),
            setting<&Light::sweep>(
                "sweep", {"degrees", 0, 180},
                "If above 0, the entity swings this far to each side of upright."),
            setting<&Light::period>("period", {"seconds", 1, 3600},
                                    "The time for one swing, there and back."),
            look<&Light::color>("color", {}, "The colour of the light."),
        },
    });
}

} // namespace flakfall
